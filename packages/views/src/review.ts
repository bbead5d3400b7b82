// What somebody needs to check a cast and correct it: everybody, every mention, and whom else each may mean.
import { type Entity, type EntityMention, isPronoun, type Rival } from "@referent/cast";
import { flatMapInSteps, offsetsOf, type Span, type Steps } from "@referent/text";
import { audiobookOf, type ScriptResult } from "./audiobook/cast-sheet.ts";
import { type Double, findDoubles } from "./audiobook/doubles.ts";
import { conversationsOf } from "./audiobook/turns.ts";
import type { CastDocument } from "./span.ts";
import type { Character } from "./speakers.ts";
import { everybodyIn } from "./study/everybody.ts";
import { type CharacterEdge, findEdges } from "./study/networks.ts";

/** Those who speak or are spoken to have the ids that they have in the script. */
export interface Somebody extends Character {
  entity: number;
  /** One who is `passing` is followed through one passage only, and no correction can name them. */
  kind: Entity["kind"] | "passing";
  /** Those before them in the list who may be the same person. */
  maybe: Double[];
}

/** The word or name that stands for a mention. Its offsets count characters. */
export interface Mark extends Span {
  /** The offset by which `fixed` means this mention and no other. */
  at: number;
  /** All of the mention, where that is more. */
  whole?: Span;
  /** Null where it is nobody's. */
  entity: number | null;
  score: number;
  rivals?: Rival[];
}

export interface Review {
  script: ScriptResult;
  people: Somebody[];
  /** Among those who are not `passing`. */
  edges: CharacterEdge[];
  /** In order. */
  marks: Mark[];
  /** For each quote, who else may say it. */
  rivals: Rival[][];
}

/** A book has tens of thousands, and nobody reads past the third digit. */
const rounded = (rivals: Rival[] = []): Rival[] =>
  rivals.map(({ entity, score }) => ({ entity, score: Number(score.toFixed(3)) }));

function markOf(document: CastDocument, mention: EntityMention, entity: number | null): Mark[] {
  const { head, kind, core, score, rivals } = mention;
  if (kind === "clause") return [];
  const run = kind === "name" ? core : { start: head, end: head + 1 };
  const isMore = mention.start < run.start || mention.end > run.end;
  return [
    {
      ...offsetsOf(document, run),
      at: document.tokens[head].start,
      ...(isMore && { whole: offsetsOf(document, mention) }),
      entity,
      score,
      ...(rivals?.length && { rivals: rounded(rivals) }),
    },
  ];
}

/** The cast must have been decoded with its rivals. */
export function* reviewOf(document: CastDocument, narration?: { voice?: string | null }): Steps<Review> {
  const { entities, quotes, strays = [] } = document.cast;
  const script = yield* audiobookOf(document, { narration });
  const all = [...everybodyIn(document.cast, true)].filter(
    ([entity]) => entities[entity].isInCast || !entities[entity].mentions.every(isPronoun),
  );
  const cast = all.filter(([entity]) => entities[entity].isInCast);
  const listed = [...cast, ...all.filter(([entity]) => !entities[entity].isInCast)].map(
    ([entity, character], id) => ({ ...character, id, entity }),
  );
  const members = listed.slice(0, cast.length);
  const doubles = yield* findDoubles(
    members,
    members.map(({ entity }) => entities[entity].kind),
    conversationsOf(script.chapters),
  );
  const marks = yield* flatMapInSteps(entities.entries(), ([entity, { mentions }]) =>
    mentions.flatMap((mention) => markOf(document, mention, entity)),
  );
  return {
    script,
    people: listed.map((one) => ({
      ...one,
      kind: one.id < cast.length ? entities[one.entity].kind : "passing",
      maybe: doubles[one.id] ?? [],
    })),
    edges: yield* findEdges(document, new Map(members.map(({ entity, id }) => [entity, id]))),
    marks: [...marks, ...strays.flatMap((one) => markOf(document, one, null))].sort((a, b) => a.at - b.at),
    rivals: quotes.map(({ rivals }) => rounded(rivals)),
  };
}
