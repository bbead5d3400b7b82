import type { Time, Turn } from "../../document.ts";
import type { Span } from "../../span.ts";
import type { Steps } from "../../steps.ts";
import { type Draft, type DraftBlock, enforceParagraphs, partOf, STEP } from "../draft.ts";
import { labelOf } from "../headings.ts";
import { isField } from "./labels.ts";
import { sceneLevel, TRANSITION } from "./scenes.ts";
import { findSpeakers, type Line, linesOf } from "./speakers.ts";
import { closeTimes, timeOf } from "./times.ts";

const BRACKETED = /^[*_]{0,3}[([][^()[\]]*[)\]][.*_]{0,4}$/;
const ENTRANCE =
  /^[*_ ]{0,4}(?:(?:Re-?)?[Ee]nter|ENTER|Exit|EXIT|Exeunt|EXEUNT|(?:The )?Curtain|(?:ACT )?DROP|CURTAIN|THE END|TABLEAU|Blackout|Lights)\b/;

/** Whether a paragraph of a stage play that has no label tells what happens, and is not more of the last speech. */
function isAction(paragraph: string, names: Set<string>): boolean {
  if (ENTRANCE.test(paragraph) || /^([*_])[^*_]+\1\.?$/.test(paragraph)) return true;
  const [, name = ""] = /^((?:\p{Lu}[\p{L}.]* ){1,3})\p{Ll}/u.exec(paragraph.slice(0, 80)) ?? [];
  return (
    (names.has(name.trim().toLowerCase()) || /^(He|She|They) $/.test(name)) &&
    !/\b(I|you|me|my|thou|thee)\b/.test(paragraph)
  );
}

/**
 * Gives the blocks of a transcript or a play their turns, whatever format it came in. Labels and times fall between
 * blocks. Any other draft is left as it is.
 */
export function* withTurns(draft: Draft, isSaid: boolean, file?: string): Steps<Draft> {
  const speakers = draft.blocks.some(({ turn }) => turn) ? undefined : yield* findSpeakers(draft, isSaid);
  if (!speakers) return draft;
  const { text } = draft;
  const { genre, starts } = speakers;
  const blocks: DraftBlock[] = [];
  const turns: Turn[] = [];
  const names = new Set<string>();
  let turn: Turn | undefined;
  /** The lines that will be one block. */
  let run: (Span & Pick<Line, "block"> & Partial<DraftBlock>) | undefined;
  /** A time on a line of its own, and whether the turn's words are still to come. */
  let time: Time | undefined;
  let awaitsSpeech = false;
  let count = 0;

  function endRun(): void {
    if (!run) return;
    const { block, start, end, ...own } = run;
    enforceParagraphs(blocks.push({ ...partOf(text, block, { start, end }), ...own }), file);
    run = undefined;
  }

  /** Whether a line without a label is no part of the turn before it. */
  function endsTurn({ words, block, start, isFresh }: Line): boolean {
    if (
      block.kind === "heading" ||
      (isFresh && !awaitsSpeech && isField(words) && (start === block.start || genre === "transcript"))
    )
      return true;
    if (start !== block.start || awaitsSpeech) return false;
    const paragraph = text.slice(block.start, block.end);
    if (labelOf(paragraph)?.sort.match(/chapter|part/)) return true;
    return genre === "screenplay"
      ? !BRACKETED.test(paragraph)
      : genre === "play" && isAction(paragraph, names);
  }

  for (const line of linesOf(draft)) {
    if (++count % STEP === 0) yield;
    const { words, block, start, end, label } = line;
    if (run?.block !== block) endRun();
    const level = genre !== "transcript" && line.isFresh ? sceneLevel(words) : undefined;
    const stamp = timeOf(words);
    if (level || stamp || TRANSITION.test(words)) {
      endRun();
      if (level) run = { block, start, end, kind: "heading", level };
      endRun();
      if (!stamp) turn = undefined;
      else if (turn && awaitsSpeech && !turn.time) turn.time = stamp;
      else time = stamp;
    } else if (label && starts.has(start)) {
      endRun();
      const { name, key, direction, length } = label;
      if (direction && genre !== "transcript")
        run = { block, start: start + direction.start, end: start + direction.end };
      endRun();
      const own = label.time ?? time;
      turn = { label: name, ...(own && { time: own }) };
      turns.push(turn);
      names.add(key);
      [time, awaitsSpeech] = [undefined, length === words.length || BRACKETED.test(words.slice(length))];
      if (length < words.length) run = { block, start: start + length, end, kind: "paragraph", turn };
    } else {
      if (turn && endsTurn(line)) {
        endRun();
        turn = undefined;
      }
      if (turn && time) {
        // The same speaker goes on, at a later time.
        turn = { label: turn.label, time };
        turns.push(turn);
      }
      run ??= { block, start, end, turn, ...(turn && { kind: "paragraph" }) };
      run.end = end;
      [time, awaitsSpeech] = [undefined, BRACKETED.test(words) && (awaitsSpeech || genre === "screenplay")];
    }
  }
  endRun();
  closeTimes(turns);
  return { ...draft, blocks, isPlay: genre !== "transcript" };
}
