// A text that was printed or copied from pages has lines that its author did not write.
import type { Steps } from "../steps.ts";
import { onOneLine, STEP } from "./draft.ts";
import { labelOf, looksLikeTitle } from "./headings.ts";
import {
  closesSpeech,
  endsSentence,
  isBetweenSpeeches,
  SAMPLE,
  startsSmall,
  typingOf,
  WIDEST_WRAP,
} from "./line-breaks.ts";
import { bodyLines, type Lines, without } from "./lines.ts";

export const PAGE_NUMBER = /^[-–—[( ]*(?:(?:page|p\.) ?)?\d{1,4}(?: ?(?:of|\/) ?\d{1,4})?[-–—\]). ]*$/i;
/** In characters, of a running head, and in lines, of a page's foot and the next one's head together. */
const LONGEST_HEAD = 70;
const MOST_HEADS = 4;
/** In lines. */
const LONGEST_PAGE = 100;

const breaksSentence = (before: string, line: string): boolean =>
  before.length > 30 && /[\p{L},;-]$/u.test(before) && startsSmall(line);

/** Drops the blank line after every line, in a text where blank lines break its sentences. */
function* singleSpaced(lines: Lines): Steps<Lines> {
  let [full, joins, broken, wide] = [0, 0, 0, 0];
  for (let i = 0; i < Math.min(lines.count, SAMPLE); i++) {
    const line = lines.textOf(i);
    if (line === "") continue;
    full++;
    if (line.length > WIDEST_WRAP) wide++;
    if (lines.textOf(i + 1) !== "") joins++;
    else if (breaksSentence(line, lines.textOf(i + 2))) broken++;
  }
  if (broken < Math.max(2, full / 6) || joins + wide > full / 20) return lines;
  return yield* without(lines, (i) => lines.textOf(i) === "" && lines.textOf(i - 1) !== "");
}

function mayBeHead(line: string): boolean {
  if (line.length > 2 * LONGEST_HEAD || /\d:\d\d|^\s*["'“‘]/.test(line)) return false;
  const words = onOneLine(line);
  if (PAGE_NUMBER.test(words)) return true;
  const title = words.replace(/^\d+\W* | \W*(page )?\d+( of \d+)?$/gi, "");
  return (
    words.length <= LONGEST_HEAD && looksLikeTitle(title) && !(endsSentence(title) && /\p{Ll}/u.test(title))
  );
}

/** A run of lines that are blank or may be running heads, between two lines of prose. */
interface Gap {
  start: number;
  end: number;
  heads: { at: number; words: string; key: string }[];
  /** It has a form feed, or it breaks a sentence. */
  isFed: boolean;
  interrupts: boolean;
}

function* gapsOf(text: string, lines: Lines): Steps<Gap[]> {
  const gaps: Gap[] = [];
  for (let start = 0, end = 0; start < lines.count; start = ++end) {
    const heads: Gap["heads"] = [];
    for (; end < lines.count; end++) {
      if (end % STEP === 0) yield;
      const line = lines.textOf(end);
      if (line === "") continue;
      if (!mayBeHead(line)) break;
      const words = onOneLine(line);
      if (heads.length <= MOST_HEADS) heads.push({ at: end, words, key: words.replace(/\d+/g, "#") });
    }
    if (end === start || heads.length > MOST_HEADS) continue;
    const isFed = text
      .slice(lines.startOf(Math.max(0, start - 1)), (lines.startOf(end) ?? text.length) + 1)
      .includes("\f");
    const interrupts = breaksSentence(lines.textOf(start - 1), lines.textOf(end));
    if (isFed || heads.length > 0) gaps.push({ start, end, heads, isFed, interrupts });
  }
  return gaps;
}

/** The lines that are page numbers and running heads: those of a kind that often stands where a page plainly ends. */
function* headsIn(gaps: Gap[]): Steps<Set<number>> {
  const kinds = new Map<string, { all: number; atBreak: number; spellings: Set<string> }>();
  let last = { page: Number.NaN, at: 0 };
  for (const [i, { start, heads, isFed, interrupts }] of gaps.entries()) {
    if (i % STEP === 0) yield;
    const page = Number(/\d+/.exec(heads.find(({ words }) => PAGE_NUMBER.test(words))?.words ?? "")?.[0]);
    // Numbered sections count up too, but no two have the same title.
    const hasOldHead = heads.some(({ words }) => !/\d/.test(words) && kinds.has(words));
    const isNextPage = page === last.page + 1 && start - last.at < LONGEST_PAGE && hasOldHead;
    if (page > 0) last = { page, at: start };
    const isNumbered = heads.some(({ words }) => /\d/.test(words));
    for (const { words, key } of heads) {
      const kind = kinds.get(key) ?? { all: 0, atBreak: 0, spellings: new Set<string>() };
      kinds.set(key, kind);
      kind.all++;
      kind.spellings.add(words);
      if (isFed || isNextPage || (interrupts && isNumbered)) kind.atBreak++;
    }
  }
  const found = new Set<number>();
  const headings = new Set<string>();
  for (const [i, { start, heads, interrupts }] of gaps.entries()) {
    if (i % STEP === 0) yield;
    const hasPageNumber = heads.some(({ words }) => PAGE_NUMBER.test(words));
    for (const { at, words, key } of heads) {
      const { all = 0, atBreak = 0, spellings = headings } = kinds.get(key) ?? {};
      const isNumber = PAGE_NUMBER.test(words);
      // A speaker's name comes again too, but a page's number does not.
      const counts = key === words || spellings.size > 0.8 * all || spellings.size === 1;
      const isHead = counts && atBreak >= Math.max(isNumber ? 1 : 2, all / 4);
      // A running head may repeat the title of the book, or of a chapter.
      const isHeading = !isNumber && !interrupts && (start === 0 || labelOf(words)) && !headings.has(words);
      if (isHeading) headings.add(words);
      else if (isHead || (interrupts && hasPageNumber)) found.add(at);
    }
  }
  return found;
}

/** A text's lines without front matter, double spacing, page numbers, running heads, or the blank lines at those. */
export function* proseLines(text: string): Steps<Lines> {
  const lines = yield* singleSpaced(yield* bodyLines(text));
  const gaps = yield* gapsOf(text, lines);
  const dropped = yield* headsIn(gaps);
  const pageBreaks = gaps.filter(({ heads }) => heads.every(({ at }) => dropped.has(at)));
  if (dropped.size + pageBreaks.length === 0) return lines;

  const { endsEarly } = typingOf(lines);
  for (const { start, end } of pageBreaks) {
    const [before, line] = [lines.textOf(start - 1), lines.textOf(end)];
    const isFull = before.length > 30 && before.length <= WIDEST_WRAP && !endsEarly(before, line);
    const isOpening = isBetweenSpeeches(before, line) || /^\f?[ \t]/.test(line) !== /^[ \t]/.test(before);
    const goesOn =
      startsSmall(line) || closesSpeech(line) || (isFull && !(endsSentence(before) && isOpening));
    for (let i = start; goesOn && i < end; i++) dropped.add(i);
    yield;
  }
  return yield* without(lines, (i) => dropped.has(i));
}
