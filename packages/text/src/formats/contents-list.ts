import type { Steps } from "../steps.ts";
import { type DraftBlock, onOneLine, STEP } from "./draft.ts";
import { type Label, labelOf, looksLikeSentence, looksLikeTitle } from "./headings.ts";

/** A block, and what its words say of it. */
export interface Titled {
  block: DraftBlock;
  /** Its words on one line. Empty for a block that is too long to be a heading. */
  title: string;
  label?: Label;
  /** Whether a list of contents names it. */
  isListed?: boolean;
}

const HEADER = /^(table of )?contents[.:]?$/i;
const COLUMN_HEADS = /^(chap(ter|\.)?|page|chap(ter|\.)? page)$/i;
/** How a list that has no header may begin. */
const FIRST_ENTRY = /^(chap|part|book|vol|pre|pro|intro|stave|letter|[I1]\b)/i;
const NUMBERED = /^(?!I \p{L})([IVXLC]+|\d+)[.:]? \W?\p{Lu}/u;
/** A chapter may open with this many blocks that could pass for entries: a part, a number and their titles. */
const OPENING = 5;
const LONGEST_LIST = 50_000;

const withoutPage = (line: string): string =>
  onOneLine(line).replace(/(?<=\p{L}\W?)[ .…]{1,80}\d{1,4}$/u, "");
const keyOf = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

/** What a heading is known by: its label, such as "chapter iv", or else its words. */
const headingKey = (line: string): string => labelOf(line)?.key ?? keyOf(withoutPage(line));

/** The entries in a block, if it could be part of a list of contents. `recurs` says if a later block has that title. */
function entriesOf(
  text: string,
  { block, title, label }: Titled,
  hasHeader: boolean,
  recurs: (line: string) => boolean,
): string[] | undefined {
  if (block.level !== undefined || block.end - block.start > LONGEST_LIST) return undefined;
  const lines = text
    .slice(block.start, block.end)
    .split(/[\r\n]+/)
    .map(onOneLine);
  if (!label && looksLikeSentence(title) && !NUMBERED.test(title) && lines.length === 1) return undefined;
  const isEntry = (line: string): unknown =>
    labelOf(line) || (hasHeader && (NUMBERED.test(line) || (recurs(line) && !looksLikeSentence(line))));
  const sure = lines.filter(isEntry).length;
  if (sure > 1 && sure >= lines.length / 3) return lines;
  if (label || COLUMN_HEADS.test(title) || looksLikeTitle(withoutPage(title)))
    return lines.length > 2 ? lines : [title];
  if (!hasHeader) return undefined;
  if (block.kind === "item" || (sure === 1 && lines.length === 1)) return [title];
  return lines.every((line) => looksLikeTitle(withoutPage(line))) ? lines : undefined;
}

/** A run of entries may end with the first chapter's own heading. Gives how many of its blocks are the list. */
function listLength(run: Titled[], entries: string[][]): number {
  const firstAt = new Map<string, number>();
  for (let i = entries.length - 1; i >= 0; i--) {
    for (const line of entries[i]) firstAt.set(keyOf(withoutPage(line)), i);
  }
  const lastNearEnd = (test: (one: Titled, i: number) => unknown): number =>
    run.findLastIndex(
      (one, i) => i > 0 && i >= run.length - OPENING && entries[i].length === 1 && test(one, i),
    );
  // Under a bare "CHAPTER I", "I MEET TOM" is its title.
  const lastLabel = lastNearEnd(
    ({ label, title }, i) => label && !(title.startsWith("I ") && run[i - 1].label?.isTitled === false),
  );
  const start = run[lastLabel]?.label?.isFirst
    ? lastLabel
    : lastNearEnd(({ title }, i) => (firstAt.get(keyOf(title)) ?? i) < i);
  if (start < 0) return run.length;
  const part = lastNearEnd(({ label }, i) => i < start && label?.sort === "part" && label.isFirst);
  return part > 0 && run.slice(part + 1, start).every(({ label }) => !label) ? part : start;
}

/** Whether these lines are a list of contents. Without a header, several must be chapters that come again. */
function isContents(lines: string[], hasHeader: boolean, recurs: (line: string) => boolean): boolean {
  const labelled = lines.filter((line) => (labelOf(line)?.sort ?? "part") !== "part");
  const isAllTitles = lines.length > OPENING && lines.every(looksLikeTitle);
  if (hasHeader) return lines.length === 0 || isAllTitles || labelled.length > 1 || lines.some(recurs);
  return new Set(labelled.filter(recurs).map(headingKey)).size > 2;
}

/** Leaves out lists of contents, which repeat the chapters' headings, and marks the blocks that they name. */
export function* withoutContents(text: string, all: Titled[]): Steps<Titled[]> {
  const lastAt = new Map<string, number>();
  for (const [i, { label, title }] of all.entries()) {
    if (i % STEP === 0) yield;
    if (title !== "") lastAt.set(label?.key ?? keyOf(title), i);
  }
  lastAt.delete("");
  const recursFrom = (from: number) => (line: string) => (lastAt.get(headingKey(line)) ?? -1) >= from;

  const listed = new Set<string>();
  const kept: Titled[] = [];
  for (let i = 0; i < all.length; ) {
    if (i % STEP === 0) yield;
    const { title, block } = all[i];
    const hasHeader = HEADER.test(title);
    const first = hasHeader ? i + 1 : i;
    const mayStart = hasHeader || FIRST_ENTRY.test(text.slice(block.start, block.start + 9));
    const entries: string[][] = [];
    for (let j = first; mayStart && j < all.length && !HEADER.test(all[j].title); j++) {
      if (j % STEP === 0) yield;
      const lines = entriesOf(text, all[j], hasHeader, recursFrom(j + 1));
      if (!lines) break;
      entries.push(lines);
    }
    const length = mayStart ? listLength(all.slice(first, first + entries.length), entries) : 0;
    const lines = entries.slice(0, length).flat();
    const next = Math.max(i + 1, first + length);
    if (mayStart && isContents(lines, hasHeader, recursFrom(next))) {
      for (const line of lines) listed.add(keyOf(withoutPage(line)));
    } else {
      for (const one of all.slice(i, next)) {
        const isListed = listed.size > 0 && keyOf(one.title) !== "" && listed.has(keyOf(one.title));
        kept.push(isListed ? { ...one, isListed } : one);
      }
    }
    i = next;
  }
  return kept;
}
