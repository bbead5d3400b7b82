import type { Cast, Linked } from "@referent/cast";
import type { Span, Tree } from "@referent/text";
import type { Reference, ScoredWording } from "@referent/views";

/** What stages add to a Document, as plain data. Every span counts the Document's tokens. */
export interface Layers {
  /** For each token, its Penn tag and whether it is part of a person's name. */
  tags: { pos: string[]; person: boolean[] };
  /** People's whole names, with their titles, in order. */
  names: Span[];
  /** For each sentence. A tree's spans count the tokens of its own sentence. */
  trees: Tree[];
  /** Every likely mention, in order, with the earlier ones that it may refer to. */
  links: Linked;
  /** Who is who: the entities with their mentions, and each quote's speaker and addressees among them. */
  cast: Cast;
  entities: Cast["entities"];
  speakers: { cast: Cast["entities"]; quotes: Cast["quotes"] };
  /** The mentions that could be spelt out, in order, each with its scored wordings. */
  references: Reference<ScoredWording>[];
  /** The anaphors that point back to a clause, in order, each with its best antecedent first. */
  anaphors: (Span & {
    kind: "clause" | "noun" | "none";
    /** The chance that it has no antecedent. */
    none: number;
    antecedents: (Span & { score: number })[];
  })[];
  /** For each quote, the name or pronoun of its speaker. */
  speech: { speaker: Span | null }[];
}
