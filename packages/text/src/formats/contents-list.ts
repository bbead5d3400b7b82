import type { Steps } from "../steps.ts";
import { type DraftBlock, onOneLine, STEP } from "./draft.ts";
import { type Label, labelOf, looksLikeTitle } from "./headings.ts";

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
/** A chapter may open with this many blocks that could pass for entries: a part, a number and their titles. */
const OPENING = 5;
const LONGEST_LIST = 50_000;

const withoutPage = (line: string): string =>
  onOneLine(line).replace(/(?<=\p{L}\W?)[ .…]{1,80}\d{1,4}$/u, "");
const keyOf = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

/** The entries in a block, if it could be part of a list of contents. */
function entriesOf(text: string, { block, title, label }: Titled, hasHeader: boolean): string[] | undefined {
  if (block.level !== undefined || block.end - block.start > LONGEST_LIST) return undefined;
  const lines = text
    .slice(block.start, block.end)
    .split(/[\r\n]+/)
    .map(onOneLine);
  const labelled = lines.filter(
    (line) => labelOf(line) || (hasHeader && /^([IVXLC]+|\d+)[.:]? +\W?\p{Lu}/u.test(line)),
  );
  if (labelled.length > 1 && labelled.length >= lines.length / 3) return lines;
  if (label || COLUMN_HEADS.test(title) || looksLikeTitle(withoutPage(title)))
    return lines.length > 2 ? lines : [title];
  if (!hasHeader) return undefined;
  if (block.kind === "item" || (labelled.length === 1 && lines.length === 1 && !/^I /.test(title)))
    return [title];
  return lines.every((line) => looksLikeTitle(withoutPage(line))) ? lines : undefined;
}

/** A run of entries may end with the first chapter's own heading. Gives how many of its blocks are the list. */
function listLength(run: Titled[], entries: string[][]): number {
  const firstAt = new Map(
    entries.flatMap((lines, i) => lines.map((line) => [keyOf(withoutPage(line)), i] as const)).reverse(),
  );
  const nearEnd = (test: (one: Titled, i: number) => unknown): number =>
    run.findLastIndex(
      (one, i) => i > 0 && i >= run.length - OPENING && entries[i].length === 1 && test(one, i),
    );
  const lastLabel = nearEnd(({ label }) => label);
  let start = run[lastLabel]?.label?.isFirst
    ? lastLabel
    : nearEnd(({ title }, i) => (firstAt.get(keyOf(title)) ?? i) < i);
  if (start < 0) return run.length;
  const part = nearEnd(({ label }, i) => i < start && label?.sort === "part" && label.isFirst);
  if (part > 0 && run.slice(part + 1, start).every(({ label }) => !label)) start = part;
  return start;
}

/** Leaves out lists of contents, which repeat the chapters' headings, and marks the blocks that they name. */
export function* withoutContents(text: string, all: Titled[]): Steps<Titled[]> {
  const lastAt = new Map(all.map(({ label, title }, i) => [label?.key ?? keyOf(title), i]));
  const listed = new Set<string>();
  const kept: Titled[] = [];
  for (let i = 0; i < all.length; ) {
    if (i % STEP === 0) yield;
    const hasHeader = HEADER.test(all[i].title);
    const first = hasHeader ? i + 1 : i;
    const entries: string[][] = [];
    const mayStart =
      hasHeader ||
      /^\s*(chap|part|book|vol|pre|pro|intro|stave|letter|I\b(?! \p{Ll})|1\b)/iu.test(
        text.slice(all[i].block.start, all[i].block.start + 9),
      );
    for (let j = first; mayStart && j < all.length && !HEADER.test(all[j].title); j++) {
      if (j % STEP === 0) yield;
      const lines = entriesOf(text, all[j], hasHeader);
      if (!lines) break;
      entries.push(lines);
    }
    const length = listLength(all.slice(first, first + entries.length), entries);
    const lines = entries.slice(0, length).flat();
    const keys = lines.map((line) => labelOf(line)?.key ?? keyOf(withoutPage(line)));
    const repeated = new Set(keys.filter((key) => key !== "" && (lastAt.get(key) ?? 0) >= first + length));
    const labels = lines.filter((line) => labelOf(line));
    const isList = hasHeader
      ? repeated.size > 0 || labels.length > 1 || entries.length === 0
      : labels.filter((line) => labelOf(line)?.sort !== "part" && repeated.has(labelOf(line)?.key ?? ""))
          .length > (length > 1 ? 2 : 1);
    if (isList) for (const line of lines) listed.add(keyOf(withoutPage(line)));
    const next = Math.max(i + 1, first + length);
    for (; !isList && i < next; i++) {
      const isListed = listed.size > 0 && all[i].title !== "" && listed.has(keyOf(all[i].title));
      kept.push(isListed ? { ...all[i], isListed } : all[i]);
    }
    i = next;
  }
  return kept;
}
