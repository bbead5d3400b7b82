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

export function alignParagraphs(old: string, now: string): Alignment {
  const [before, after] = [old, now].map((text) => paragraphsIn(text, { start: 0, end: text.length }));
  const wordsOf = (text: string, { start, end }: Span): string => text.slice(start, end);
  /** For each old paragraph. One that has gone is empty, and lies where the next begins. */
  const heirs: Span[] = [];
  const added: Alignment["added"] = [];
  let [next, removed] = [0, [] as Span[]];
  function drop(): void {
    const { start = now.length } = after[next] ?? {};
    for (const _ of removed.splice(0)) heirs.push({ start, end: start });
  }
  const hunks = diffArrays(
    before.map((one) => wordsOf(old, one)),
    after.map((one) => wordsOf(now, one)),
  );
  for (const hunk of hunks) {
    if (!hunk.added) drop();
    if (hunk.removed) removed = before.slice(heirs.length, heirs.length + hunk.count);
    else {
      const from = removed.at(-1);
      for (const paragraph of after.slice(next, next + hunk.count)) {
        if (!hunk.added || removed.shift()) heirs.push(paragraph);
        else added.push({ ...paragraph, from });
      }
      next += hunk.count;
    }
  }
  drop();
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
