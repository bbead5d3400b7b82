import type { EntityMention, TaggedDocument } from "@referent/cast";
import type { Span } from "@referent/text";
import type { CastDocument } from "../span.ts";

export type Tagged = TaggedDocument & CastDocument;

/** Words that can stand for an entity, as they are written in the middle of a sentence. */
export interface Wording {
  /** An entity's full name, the short one that follows it, or the latest description of it. */
  sort: "full" | "short" | "description";
  words: string;
  isPlural: boolean;
  /** The mention that they are taken from. None for a name that only the caller's cast has. */
  source?: EntityMention;
}

/** A mention that could be spelt out, with the wordings that could do it. */
export interface Reference<Option extends Wording = Wording> {
  mention: EntityMention;
  /** An index among the cast's entities. */
  entity: number;
  wordings: Option[];
}

/** `score` is the chance that the words name what the mention refers to. */
export type ScoredWording = Wording & { score: number };

/** What rewriting is a view of. Its references are in order. */
export type WordedDocument = Tagged & { references: Reference<ScoredWording>[] };

/** Words to put in place of some tokens. */
export interface Replacement extends Span {
  replacement: string;
  score: number;
}

/** With a capital, if the word that it replaces has one. */
export function casedLike(word: string, replacement: string): string {
  if (/^\p{Lu}{2,}$/u.test(word)) return replacement.toUpperCase();
  // Names such as "eBay" keep their spelling.
  if (!/^\p{Lu}/u.test(word) || /^\p{Ll}+\p{Lu}/u.test(replacement)) return replacement;
  return replacement.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export const uncapitalised = (text: string): string =>
  /^(I\b|\p{Lu}\p{L}*\p{Lu})/u.test(text) ? text : text.replace(/^\p{Lu}/u, (first) => first.toLowerCase());
