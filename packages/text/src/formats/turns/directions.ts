// What stands in brackets inside a turn: a stage direction, which is narration, or a sound, which is not prose.
import type { Span } from "../../span.ts";
import type { Steps } from "../../steps.ts";
import { type Draft, type DraftBlock, hasProse, partOf, STEP, tidied } from "../draft.ts";
import { isCapitals } from "./labels.ts";
import { timeOf } from "./times.ts";

/** Old editions leave a direction at the end of a speech unclosed. */
const BRACKETS = /[*_]?(?:\\?\[[^[\]]{1,2000}(?:\]|$)|\([^()]{1,2000}\))[*_]?/g;
export const SOUND =
  /\b(laugh|chuckl|giggl|sigh|cough|applau|cheer|music|pause|silence|inaudible|indistinct|unintelligible|cross-?talk|overlap|noise|clears throat|sob|gasp|groan|whisper|shout|scream|phonetic|blank_audio)/i;
const PERSONAL = /\b(I|you|me|my|we|thou|thee)\b/;

/** Whether brackets stand outside any sentence, or on a line of their own. */
const standsApart = (before: string, after: string): boolean =>
  /^\s*$|[.!?…—:\])>-]["'”’*_]{0,2}\s*$/.test(before) ||
  (/[\r\n]\s*$/.test(before) && /^[ \t]*([\r\n]|$)/.test(after));

function isAside(aside: string, before: string, after: string, isPlay: boolean): boolean {
  if (timeOf(aside)) return true;
  const isApart = standsApart(before, after);
  if (isPlay) return /^[*_]?\\?\[|^[*_]|^\([*_]/.test(aside) || (isApart && !PERSONAL.test(aside));
  if (aside.length > 80 || PERSONAL.test(aside)) return false;
  if (SOUND.test(aside)) return true;
  // A remark in round brackets may be spoken.
  if (aside.endsWith(")") && /\p{Ll}/u.test(aside) && aside.split(" ").length > 3) return false;
  // An editor's "[The board] agreed" is part of its sentence.
  return isApart && !(/^ *\p{Ll}/u.test(after) && /\p{Lu}/u.test(aside) && !isCapitals(aside));
}

function* asidesOf(text: string, block: DraftBlock, isPlay: boolean): Generator<Span> {
  const words = text.slice(block.start, block.end);
  for (const { 0: aside, index } of words.matchAll(BRACKETS)) {
    const end = index + aside.length;
    const [before, after] = [words.slice(Math.max(0, index - 60), index), words.slice(end, end + 20)];
    if (!isAside(aside, before, after, isPlay)) continue;
    const hasStop = /^[.:](?!\.)/.test(after) && standsApart(before, after);
    yield { start: block.start + index, end: block.start + end + Number(hasStop) };
  }
}

/** The blocks, with each stage direction as a block of its own that has no turn, and each sound as markup. */
export function* withDirections({ text, blocks, isPlay = false }: Draft): Steps<DraftBlock[]> {
  const all: DraftBlock[] = [];
  let count = 0;
  for (const block of blocks) {
    if (++count % STEP === 0) yield;
    if (!block.turn) {
      all.push(block);
      continue;
    }
    const add = (part: DraftBlock): unknown => hasProse(text, part) && all.push(part);
    const sounds: Span[] = [];
    let { start } = block;
    for (const aside of asidesOf(text, block, isPlay)) {
      if (++count % STEP === 0) yield;
      if (!isPlay) sounds.push(aside);
      else {
        add(partOf(text, block, { start, end: aside.start }));
        add({ ...partOf(text, block, aside), turn: undefined });
        start = aside.end;
      }
    }
    const rest = partOf(text, block, { start, end: block.end });
    add({ ...rest, markup: tidied([...rest.markup, ...sounds], rest) });
  }
  return all;
}
