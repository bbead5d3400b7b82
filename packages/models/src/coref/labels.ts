import { AGREEMENTS, pronounOf, type TaggedDocument } from "@referent/cast";
import type { DocumentExample, EntityType, MarkedEntity } from "@referent/corpus";
import { type Document, type Span, spanIndexAt } from "@referent/text";
import { charactersByHead } from "./book-labels.ts";
import { CLASSES, NOTHING } from "./mention-scorer.ts";
import type { Passage } from "./windows.ts";

/** A marked mention. Its offsets count tokens. */
export interface Label extends Span {
  entity: number;
  type?: EntityType;
  clause: boolean;
  /** An index into AGREEMENTS, or -1 where no pronoun refers to the entity. */
  agreement: number;
}

export type MarkedPart = Passage & { labels: Labels };

/** What a corpus says of a document, and what it is silent about. */
export interface Labels {
  /** By the position of the mention's head. */
  byHead: Map<number, Label>;
  /** Which links it marks: all, those between entities of some types, the few that one question is about, or those between some mentions of a book's people. */
  marks: "all" | "some" | "few" | "people";
  /** The classes that an unmarked word cannot have. */
  ruledOut: readonly string[];
}

function agreementOf({ text }: Document, { mentions }: MarkedEntity): number {
  const pronouns = mentions.map(({ start, end }) => pronounOf(text.slice(start, end).toLowerCase()));
  const votes = AGREEMENTS.map((family) => pronouns.filter((pronoun) => pronoun === family).length);
  return Math.max(...votes) > 0 ? votes.indexOf(Math.max(...votes)) : -1;
}

function coverageOf({ question, markedTypes, singletons = true }: DocumentExample): Omit<Labels, "byHead"> {
  if (question) return { marks: "few", ruledOut: [] };
  if (markedTypes) return { marks: "some", ruledOut: singletons ? markedTypes : [] };
  return { marks: "all", ruledOut: singletons ? CLASSES.slice(0, NOTHING) : [] };
}

/** Of two mentions whose heads are in one of our tokens, that of the larger entity is kept. */
export function labelsOf(example: DocumentExample, document: Document): Labels {
  const tokenAt = (offset: number): number => spanIndexAt(document.tokens, offset);
  const byHead = new Map<number, Label>();
  const entities = (example.entities ?? []).toSorted((a, b) => a.mentions.length - b.mentions.length);
  for (const [entity, marked] of entities.entries()) {
    const agreement = agreementOf(document, marked);
    for (const { start, end, head = end - 1, clause = false } of marked.mentions) {
      const span = { start: tokenAt(start), end: tokenAt(end - 1) + 1 };
      byHead.set(tokenAt(head), { ...span, entity, type: marked.type, clause, agreement });
    }
  }
  return { byHead, ...coverageOf(example) };
}

export function bookLabelsOf(example: DocumentExample, document: TaggedDocument): Labels {
  const labels = Array.from(charactersByHead(example, document), ([head, entity]): [number, Label] => [
    head,
    { start: head, end: head + 1, entity, clause: false, agreement: -1 },
  ]);
  return { byHead: new Map(labels), marks: "people", ruledOut: [] };
}
