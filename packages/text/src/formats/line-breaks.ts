import { spanIndexAt } from "../span.ts";
import type { Steps } from "../steps.ts";
import { type Draft, type DraftBlock, enforceParagraphs, partOf, STEP, tidied } from "./draft.ts";
import { allLines, type Lines } from "./lines.ts";

/** How many lines are looked at to tell how a text was typed. */
export const SAMPLE = 3000;
/** Nobody wraps text as wide as this. */
export const WIDEST_WRAP = 160;

export const endsSentence = (line: string): boolean =>
  /([.!?…—]|--(?=["'”’]))["'”’»)*_]{0,3}$/.test(line.slice(-5));
export const startsSmall = (line: string): boolean => /^\s*\p{Ll}/u.test(line);
const startsSpeech = (line: string): boolean => /^\s*["'“‘«—]/.test(line);
/** A page's first line may start with a form feed. */
const indentOf = (line: string): number => line.length - line.trimStart().length - Number(line[0] === "\f");
/** How wide a line would be with the first word of the next. */
const reachOf = (before: string, line: string): number => before.length + 1 + line.trimStart().search(/\s|$/);

/** Whether a line's first quotation mark closes a speech, which must then have started on an earlier line. */
export const closesSpeech = (line: string): boolean => /^[^"“‘«]*[.,?!—-]["”»](?!\S)/.test(line);

/** Whether one paragraph ends and another starts, going by the quotation marks alone. */
export const isBetweenSpeeches = (before: string, line: string): boolean =>
  endsSentence(before) && !startsSmall(line) && (startsSpeech(line) || /["'”’»]$/.test(before));

/** What follows a speech's closing mark as its tag: “Go,” said Ann. */
const TAG = /[,?!]["'”’] \p{L}/u;

/** The same after a line that is full, and so may end inside a paragraph. A speech that has no tag shares the last. */
export const isNewSpeech = (before: string, line: string): boolean =>
  isBetweenSpeeches(before, line) && !(/,["'”’] [^"“”‘.]{3,}\.$/.test(before) && !TAG.test(line));

interface Typing {
  /** How many lines have another straight after them, and how many a blank one. */
  joins: number;
  gaps: number;
  /** Of the joins, how many break a sentence, and how many of those go on with a small letter. */
  midSentence: number;
  wraps: number;
  /** How many follow a line too long to be wrapped, and how many of those lines hold several sentences. */
  long: number;
  paragraphs: number;
  /** How many lie between a sentence and a line that is further in. */
  indents: number;
  /** Whether the next line's first word would have fitted on a line. Never, in a text that is not wrapped. */
  endsEarly(before: string, line: string): boolean;
  /** How many joins follow a sentence and end early. */
  earlyEnds: number;
}

export function typingOf(lines: Lines): Typing {
  const joins: [before: string, line: string][] = [];
  let gaps = 0;
  for (let i = 1; i < Math.min(lines.count, SAMPLE); i++) {
    const [before, line] = [lines.textOf(i - 1), lines.textOf(i)];
    if (before !== "" && line === "") gaps++;
    else if (before !== "") joins.push([before, line]);
  }
  const count = (test: (before: string, line: string) => boolean): number =>
    joins.filter(([before, line]) => test(before, line)).length;
  const long = joins.filter(([before]) => before.length > WIDEST_WRAP);
  const broken = joins.filter(([before]) => before.length > 30 && !endsSentence(before));
  const reaches = broken.flatMap(([before, line]) => (startsSmall(line) ? reachOf(before, line) : []));
  // In a proportional font, lines that are equally full differ in length.
  const width = reaches.length < 3 ? 0 : reaches.sort((a, b) => a - b)[Math.floor(reaches.length / 20)];
  const endsEarly = (before: string, line: string): boolean =>
    width <= WIDEST_WRAP && reachOf(before, line) < width;
  return {
    joins: joins.length,
    gaps,
    midSentence: broken.length,
    wraps: reaches.length,
    long: long.length,
    paragraphs: long.filter(([before]) => /\p{Ll}{3}[.!?]["'”’]? ["'“‘]?\p{Lu}/u.test(before)).length,
    indents: count((before, line) => endsSentence(before) && indentOf(line) > indentOf(before)),
    endsEarly,
    earlyEnds: count((before, line) => endsSentence(before) && !startsSmall(line) && endsEarly(before, line)),
  };
}

/**
 * Says whether a paragraph starts at a line that has no blank line before it. Most texts have none such.
 * Those from word processors and chats have a paragraph on each line, and some typed ones only indent. In one that
 * is pasted from a PDF, a paragraph's last line is short.
 */
export function paragraphBreaks(lines: Lines): (i: number) => boolean {
  const { joins, gaps, midSentence, wraps, long, paragraphs, indents, endsEarly, earlyEnds } =
    typingOf(lines);
  const isWrapped = midSentence > joins / 3;
  const hasOneALine = !isWrapped && paragraphs > Math.max(1, gaps / 2, long / 3);
  const isIndented = joins > 20 * gaps && indents > Math.max(2, earlyEnds / 3);
  const isPasted = wraps > joins / 8 && long <= joins / 50 && earlyEnds > Math.max(1, 2 * gaps, 3 * indents);

  return (i) => {
    const [before, line] = [lines.textOf(i - 1), lines.textOf(i)];
    if (startsSmall(line)) return false;
    if (hasOneALine) return true;
    if (isPasted) {
      if (closesSpeech(line)) return false;
      const mayEnd = endsSentence(before) || before.endsWith(":") || startsSpeech(line) || before.length < 30;
      return (mayEnd && endsEarly(before, line)) || isNewSpeech(before, line);
    }
    if (isWrapped || isIndented) {
      const mayEnd = endsSentence(before) || (isIndented && endsEarly(before, line));
      return mayEnd && joins > 20 * gaps && indentOf(line) > 0 && indentOf(line) >= indentOf(before);
    }
    if (!endsSentence(before)) return false;
    // Short lines may be the sentences of one speech, unless a speech starts or stops between them.
    return before.length > WIDEST_WRAP || isBetweenSpeeches(before, line);
  };
}

/** Parts the paragraphs that a format joins with line breaks alone, where plain text would part them. */
export function* splitAtLines(draft: Draft, file?: string, given?: Lines): Steps<Draft> {
  const lines = given ?? (yield* allLines(draft.text));
  const breaksBefore = paragraphBreaks(lines);
  const blocks: DraftBlock[] = [];
  let next = 0;
  for (const block of draft.blocks) {
    const whole = { ...block, markup: tidied(block.markup, block) };
    let { start } = block;
    for (; next < lines.count && lines.startOf(next) < block.end; next++) {
      if (next % STEP === 0) yield;
      const lineStart = lines.startOf(next);
      if (lineStart <= start || block.kind !== "paragraph" || !breaksBefore(next)) continue;
      const end = lines.startOf(next - 1) + lines.textOf(next - 1).length;
      const isInCode = whole.markup[spanIndexAt(whole.markup, end)]?.start < end;
      if (isInCode || end <= start) continue;
      enforceParagraphs(blocks.push(partOf(draft.text, whole, { start, end })), file);
      start = lineStart;
    }
    blocks.push(partOf(draft.text, whole, { start, end: block.end }));
  }
  return { ...draft, blocks };
}
