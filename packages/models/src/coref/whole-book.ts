// Who is who over a whole book. Entities pair one to one with characters, as in CEAF-m, and a mention is right if it
// is in its character's entity. So splitting a person costs as much as merging two.
import { type DocumentExample, type MarkedReference, REFERENCE_KINDS } from "@referent/corpus";
import type { Span } from "@referent/text";
import { munkres } from "munkres";
import { groupBy } from "../batching.ts";
import { SURE } from "../chances.ts";

/** `main` counts characters: those of the most mentioned that are sound. `sure` counts the mentions that score SURE. */
const BOOK_KINDS = ["all", ...REFERENCE_KINDS, "main", "sure"] as const;
type BookKind = (typeof BOOK_KINDS)[number];

/** How many are right, of how many. */
export type BookCounts = Record<BookKind, [number, number]>;
export type BookScores = Record<BookKind, { right: number; total: number; accuracy: number }> & {
  books: number;
};

interface Found {
  gender?: string;
  mentions: (Span & { score?: number })[];
}

interface Owner {
  id: number;
  isSure: boolean;
}

const MAIN_CHARACTERS = 10;
/** A character is sound if it has the right gender, and shares more than this of its and its entity's mentions. */
const SOUND_SHARE = 2 / 3;

/** A reference is the mention with its span, or else the first that ends with it. A possessive ending does not count. */
function ownerFinder(text: string, entities: Found[]): (reference: Span) => Owner | undefined {
  const owners = new Map<string | number, Owner>();
  for (const [id, { mentions }] of entities.entries()) {
    for (const mention of mentions) {
      const end = mention.start + text.slice(mention.start, mention.end).replace(/['’]s?$/, "").length;
      const owner = { id, isSure: (mention.score ?? 0) >= SURE };
      owners.set(`${mention.start}-${end}`, owner);
      if (!owners.has(end)) owners.set(end, owner);
    }
  }
  return ({ start, end }) => owners.get(`${start}-${end}`) ?? owners.get(end);
}

export function countBook(
  { text, references, characters = [] }: DocumentExample,
  entities: Found[],
): BookCounts | undefined {
  if (!references?.length) return undefined;
  const find = ownerFinder(text, entities);
  const ownerOf = (reference: Span): number | undefined => find(reference)?.id;
  const byEntity = groupBy(references, ownerOf);
  const byCharacter = [...groupBy(references, ({ character }) => character)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  const ids = [...byEntity.keys()].filter((id) => id !== undefined);
  const shared = byCharacter.map(([, own]) => groupBy(own, ownerOf));
  const costs = shared.map((own) => ids.map((id) => -(own.get(id)?.length ?? 0)));
  const paired = new Map(ids.length > 0 ? munkres(costs).map(([row, column]) => [row, ids[column]]) : []);
  const rightOf = (row: number): MarkedReference[] =>
    (paired.has(row) && shared[row].get(paired.get(row))) || [];

  const genders = new Map(characters.map(({ name, gender }) => [name, gender]));
  const main = byCharacter.slice(0, MAIN_CHARACTERS);
  const sound = main.filter(([name, own], row) => {
    const id = paired.get(row) ?? -1;
    const isMost = rightOf(row).length > SOUND_SHARE * Math.max(own.length, byEntity.get(id)?.length ?? 0);
    return isMost && [undefined, entities[id].gender].includes(genders.get(name));
  });
  const right = byCharacter.flatMap((_, row) => rightOf(row));
  const countOf = (some: MarkedReference[], kind: string): number =>
    some.filter((one) => one.kind === kind).length;
  return {
    all: [right.length, references.length],
    ...Object.fromEntries(
      REFERENCE_KINDS.map((kind) => [kind, [countOf(right, kind), countOf(references, kind)]]),
    ),
    main: [sound.length, main.length],
    sure: [right, references].map((some) => some.filter((one) => find(one)?.isSure).length),
  } as BookCounts;
}

export function scoreBooks(books: BookCounts[]): BookScores | null {
  if (books.length === 0) return null;
  const scores = BOOK_KINDS.map((kind) => {
    const [right, total] = [0, 1].map((i) => books.reduce((sum, counts) => sum + counts[kind][i], 0));
    return [kind, { right, total, accuracy: right / (total || 1) }];
  });
  return { books: books.length, ...Object.fromEntries(scores) };
}
