// Carries a book's structure over an edit, so that what was no prose before is none after.
import { type Span, spanIndexAt } from "@referent/text";
import { diffArrays } from "diff";
import { paragraphsIn } from "../pages.ts";
import type { Content } from "./sources.ts";

type Structure = NonNullable<Content["structure"]>;

export interface Alignment {
  /** Where an offset of the old text lies in the new, or as near as can be. It keeps offsets in order. */
  place(offset: number): number;
  /** The paragraphs that are new, each with the old one that it was cut from, if any. */
  added: (Span & { from?: Span })[];
}

/** An offset in what a paragraph still starts or ends with stays there. One in between goes to where the change starts. */
function placeIn(old: string, now: string, offset: number): number {
  let [head, tail] = [0, 0];
  const shortest = Math.min(old.length, now.length);
  while (head < shortest && old[head] === now[head]) head++;
  while (tail < shortest - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  if (offset === 0) return 0;
  return offset >= old.length - tail ? offset + now.length - old.length : Math.min(offset, head);
}

/** The share of the shorter one's words that the other has too. */
function likenessOf(one: string, other: string): number {
  const [few, many] = [one, other]
    .map((words) => new Set(words.toLowerCase().match(/[\p{L}\p{N}]+/gu)))
    .sort((a, b) => a.size - b.size);
  return [...few].filter((word) => many.has(word)).length / (few.size || 1);
}

/** How many paragraphs ahead an old one's heir is looked for. */
const REACH = 20;

/** For each paragraph that was taken out, the index of the one that it became, or -1. They keep their order. */
function heirsAmong(removed: string[], added: string[]): number[] {
  let next = 0;
  return removed.map((words, i) => {
    const own = added.slice(next, next + REACH).map((one) => likenessOf(words, one));
    const likeness = Math.max(0, ...own);
    const index = next + own.indexOf(likeness);
    const rivals = removed.slice(i + 1, i + REACH);
    if (own.length === 0 || rivals.some((one) => likenessOf(one, added[index]) > likeness)) return -1;
    next = index + 1;
    return index;
  });
}

export function alignParagraphs(old: string, now: string): Alignment {
  const [before, after] = [old, now].map((text) => paragraphsIn(text, { start: 0, end: text.length }));
  const wordsOf = (text: string, { start, end }: Span): string => text.slice(start, end);
  /** For each old paragraph. One that has gone is empty, and lies where the next begins. */
  const heirs: Span[] = [];
  const added: Alignment["added"] = [];
  let next = 0;
  function replace(removed: string[], fresh: string[]): void {
    const [first, indices] = [heirs.length, heirsAmong(removed, fresh)];
    let reached = next;
    for (const index of indices) {
      const { start = now.length } = after[reached] ?? {};
      heirs.push(index < 0 ? { start, end: start } : after[next + index]);
      if (index >= 0) reached = next + index + 1;
    }
    for (const index of fresh.keys()) {
      const owner = Math.max(
        0,
        indices.findLastIndex((one) => one >= 0 && one < index),
      );
      if (!indices.includes(index))
        added.push({ ...after[next + index], from: removed.length > 0 ? before[first + owner] : undefined });
    }
    next += fresh.length;
  }
  let changed = { removed: [] as string[], fresh: [] as string[] };
  const hunks = diffArrays(
    before.map((one) => wordsOf(old, one)),
    after.map((one) => wordsOf(now, one)),
  );
  for (const { removed, added: isAdded, value } of hunks) {
    if (removed || isAdded) changed[removed ? "removed" : "fresh"] = value;
    else {
      replace(changed.removed, changed.fresh);
      changed = { removed: [], fresh: [] };
      for (const _ of value) heirs.push(after[next++]);
    }
  }
  replace(changed.removed, changed.fresh);
  return {
    added,
    place(offset) {
      const index = spanIndexAt(before, offset - 1);
      const [own, heir] = [before[index], heirs[index]];
      if (!own) return now.length;
      if (offset < own.start) return heir.start;
      return heir.start + placeIn(wordsOf(old, own), wordsOf(now, heir), offset - own.start);
    },
  };
}

/** A paragraph stays what it was, however it is reworded. A new one is prose, unless it was cut from what is not. */
export function restructured(structure: Structure, text: string, { place, added }: Alignment): Structure {
  const { blocks, markup, turns } = structure;
  const moved = <One extends Span>(spans: One[]): One[] =>
    spans
      .map((one) => ({ ...one, start: place(one.start), end: place(one.end) }))
      .filter(({ start, end }) => text.slice(start, end).trim() !== "");
  const fresh = added
    .filter(({ from }) => !from || blocks[spanIndexAt(blocks, from.start)]?.start < from.end)
    .map(({ start, end }) => ({ kind: "paragraph" as const, start, end }));
  return {
    ...structure,
    blocks: [...moved(blocks), ...fresh].sort((a, b) => a.start - b.start),
    markup: moved(markup),
    turns: turns && moved(turns),
  };
}
