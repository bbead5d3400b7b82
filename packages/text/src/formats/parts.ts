import type { DraftBlock } from "./draft.ts";
import type { HeadingSort } from "./headings.ts";

/** A place where a chapter might start. */
export interface Head {
  /** The index of its first block. */
  at: number;
  title: string;
  sort?: HeadingSort | "listed";
  /** From 1 for a marked heading or an entry of an EPUB's contents, and 0 for a line that only reads like one. */
  level: number;
  opensFile?: boolean;
}

/** A title page, or the epigraph of a part, has fewer characters than this. */
export const SHORTEST_UNNUMBERED = 1000;

/**
 * Makes a part of each head that only holds chapters, such as a half title, and lifts those to its level. A chapter
 * that holds sections stays as it is.
 */
export function lifted(heads: Head[], blocks: DraftBlock[]): Head[] {
  const marked = heads.filter(({ level }) => level > 0);
  const children = new Map<Head, Head[]>(marked.map((head) => [head, []]));
  const parents = new Map<Head, Head>();
  const ends = new Map<Head, number>();
  const open: Head[] = [];
  for (const head of marked) {
    while (open.length > 0 && open[open.length - 1].level >= head.level)
      ends.set(open.pop() as Head, head.at);
    const parent = open.at(-1);
    if (parent) parents.set(head, parent);
    if (parent) children.get(parent)?.push(head);
    open.push(head);
  }
  const offsetOf = (at = blocks.length): number => blocks[at]?.start ?? blocks[blocks.length - 1].end;

  function holdsChapters(head: Head): boolean {
    const inside = children.get(head) ?? [];
    const isChapter = inside.length === 0 || /^\d+\.\d/.test(inside[0].title);
    if (isChapter || head.sort === "chapter" || head.sort === "named") return false;
    if (head.sort === "part" || inside.some(({ sort }) => sort === "chapter" || sort === "part")) return true;
    if (head.sort || inside.length < 2 || offsetOf(inside[0].at) - offsetOf(head.at) >= SHORTEST_UNNUMBERED)
      return false;
    const hasNoProse = blocks.slice(head.at, inside[0].at).every(({ kind }) => kind === "heading");
    const share = (offsetOf(ends.get(head)) - offsetOf(head.at)) / (offsetOf() - offsetOf(0));
    return inside.every(({ opensFile }) => opensFile) || share > (hasNoProse ? 0.6 : 0.8);
  }

  const changed = new Map<Head, Head>();
  const parts = new Set<Head | undefined>([undefined]);
  for (const head of marked) {
    const parent = parents.get(head);
    // A part's highest children, of which the last is one, take the part's own level.
    const base = parent && parts.has(parent) ? children.get(parent)?.at(-1) : parent;
    const level = parent && base ? (changed.get(parent) as Head).level + head.level - base.level : head.level;
    if (parts.has(parent) && holdsChapters(head)) parts.add(head);
    changed.set(head, { ...head, level, sort: parts.has(head) ? "part" : head.sort });
  }
  return heads.map((head) => changed.get(head) ?? head);
}
