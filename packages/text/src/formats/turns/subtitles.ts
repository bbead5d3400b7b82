// SRT and WebVTT, read in place. The parsers on npm give no offsets, so an answer could not point into the file.
import type { Time } from "../../document.ts";
import type { Span } from "../../span.ts";
import type { Steps } from "../../steps.ts";
import {
  type Draft,
  type DraftBlock,
  enforceParagraphs,
  onOneLine,
  STEP,
  trimmed,
  withEntities,
} from "../draft.ts";
import { type Cue, readCues } from "./cues.ts";
import { SOUND } from "./directions.ts";
import { isCapitals, isSmall, labelAt, TITLES } from "./labels.ts";

/** What one voice says on one line. */
interface Piece extends Span {
  time: Time;
  /** A dash or `>>` shows a new speaker. */
  isNew: boolean;
  /** From `<v Name>`. */
  voice?: string;
  /** What looks like "Name:", and where the words start after it. */
  label?: { name: string; end: number; isBracketed?: boolean };
}

const TAG = String.raw`<\/?[a-z\d][^<>]{0,200}>|\{\\[^{}]{0,200}\}|\{\/?[biu]\}`;
const STYLING = new RegExp(String.raw`<rt>[^<]{0,200}|${TAG}|\\[Nh]|[♪♫]`, "gi");
const LEAD = new RegExp(String.raw`^(?:${TAG}|\s|(?<dash>[-–—](?![-\d])|>>+|(?:&gt;){2,}))*`, "i");
const VOICE = /<v(?:\.[^\s<>]*)?\s+([^<>]{1,200})>/i;
/** Where a second speaker starts inside a line. */
const CHANGE = /(?=<v[\s.])|(?<=[.!?] )(?=[-–] ?\p{Lu}|>>|&gt;&gt;)/giu;
const FINISHED = new RegExp(String.raw`(?:(?<!\b(?:${TITLES}))\.|[!?…—。\])]|--)["'”’]{0,2}$`, "i");
/** In seconds. A sentence does not run on over a longer silence, nor for longer than half a minute. */
const LONGEST_PAUSE = 5;
const LONGEST_SENTENCE = 30;

const plain = (words: string): string => words.replace(STYLING, "").trim();

function labelIn(words: string, start: number): Piece["label"] {
  // Tags are hidden behind marks that a label may have around it.
  const [, tagged = "", rest = words] = /^([^<>:]{1,60}:?)((?:<\/\w{1,8}>){1,3}:?)/.exec(words) ?? [];
  const label = labelAt(tagged ? tagged + rest.replace(/<[^>]*>/g, "") : words);
  if (label?.style === "colon")
    return { name: label.name, end: start + (tagged ? tagged.length + rest.length : label.length) };
  const [whole, name] = /^\[(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?|\p{Lu}+(?<!ING))\] +(?=\S)/u.exec(words) ?? [];
  return whole && !SOUND.test(name) ? { name, end: start + whole.length, isBracketed: true } : undefined;
}

function* piecesOf(text: string, { time, lines }: Cue): Generator<Piece> {
  for (const line of lines) {
    let start = line.start;
    let voice: string | undefined;
    let isNew = false;
    for (const words of text.slice(line.start, line.end).split(CHANGE)) {
      const { 0: lead } = LEAD.exec(words.slice(0, 1000)) as RegExpExecArray;
      const named = VOICE.exec(lead)?.[1];
      voice = named ? onOneLine(withEntities(named)).normalize() : voice;
      isNew ||= /[-–—>]|&gt;/.test(plain(lead));
      const span = trimmed(text, { start: start + lead.length, end: start + words.length });
      start += words.length;
      if (span.start === span.end && !voice) continue;
      yield {
        ...span,
        time,
        isNew,
        voice,
        label: voice ? undefined : labelIn(words.slice(lead.length), span.start),
      };
      [voice, isNew] = [undefined, false];
    }
  }
}

/** "Name:" is a speaker if it is in capitals, is a full name or comes again, or if the file labels most of its cues. */
function speakerTest(pieces: Piece[], cues: number): (label: Required<Piece>["label"]) => boolean {
  const counts = new Map<string, number>();
  const names = pieces.flatMap(({ label }) => label?.name ?? []);
  for (const name of names) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
  return ({ name, isBracketed }) => {
    const recurs = (counts.get(name.toLowerCase()) ?? 0) > (isSmall(name) ? 2 : 1);
    // Brackets hold sounds too.
    return (
      recurs ||
      (!isBracketed && (names.length >= cues / 2 || isCapitals(name) || /^\p{Lu}\S* \p{Lu}/u.test(name)))
    );
  };
}

function runsOn(before: string, words: string, last: Time, time: Time): boolean {
  if (time.start - last.end > LONGEST_PAUSE || time.end - last.start > LONGEST_SENTENCE) return false;
  return /(\.\.\.|…)$/.test(before) ? /^(\.\.\.|…|\p{Ll})/u.test(words) : !FINISHED.test(before.slice(-12));
}

/** A turn is what one voice says in a cue, or in several if its sentence runs on. Numbers and times are markup. */
export function* readSubtitles(text: string, file?: string): Steps<Draft> {
  const cues = yield* readCues(text, file);
  const pieces: Piece[] = [];
  for (const cue of cues) for (const piece of piecesOf(text, cue)) if (pieces.push(piece) % STEP === 0) yield;
  const isSpeaker = speakerTest(pieces, cues.length);

  const blocks: DraftBlock[] = [];
  /** The cue and the words of the last piece, and a name that is still waiting for its words. */
  let last: { time?: Time; words: string; name?: string } = { words: "" };
  for (const [i, { time, isNew, voice, label, ...piece }] of pieces.entries()) {
    if (i % STEP === 0) yield;
    const own = label && isSpeaker(label) ? label : undefined;
    const name = voice ?? own?.name ?? (time === last.time ? last.name : undefined);
    const { start, end } = trimmed(text, {
      start: Math.min(own?.end ?? piece.start, piece.end),
      end: piece.end,
    });
    const words = plain(text.slice(start, end));
    if (words === "") {
      if (name) last = { time, words: "", name };
      continue;
    }
    let block = blocks.at(-1);
    const { label: speaker, time: sofar } = block?.turn ?? {};
    const isSame = !isNew && (name === undefined || name.toLowerCase() === speaker?.toLowerCase());
    if (block && sofar && isSame && (time === last.time || runsOn(last.words, words, sofar, time))) {
      // The line break stays, to part the words.
      block.markup.push({ start: block.end + text.slice(block.end, start).search(/\s|$/) + 1, end: start });
      block.markup.push({ start: block.end, end: block.end + text.slice(block.end, start).search(/\s|$/) });
      [block.end, sofar.end] = [end, Math.max(sofar.end, time.end)];
    } else {
      block = {
        kind: "paragraph",
        start,
        end,
        markup: [],
        turn: { ...(name && { label: name }), time: { ...time } },
      };
      enforceParagraphs(blocks.push(block), file);
    }
    for (const { 0: tag, index } of text.slice(start, end).matchAll(STYLING))
      block.markup.push({ start: start + index, end: start + index + tag.length });
    last = { time, words };
  }
  return { text, blocks, isSpoken: true };
}
