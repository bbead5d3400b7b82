import { ENTITY_TYPES, type EntityType } from "@referent/corpus";
import type { Span } from "@referent/text";
import type { Gender } from "../names/word-lists.ts";
import type { Line } from "../speech/lines.ts";
import type { TaggedDocument } from "../tagged-document.ts";
import { type Candidate, chanceOfType, type Link, type Linked, linksAt } from "./linked.ts";

export type Role = "speaker" | "vocative" | "subject" | "possessor" | "object" | "other";

/** A stretch of the text that refers to something. */
export interface Mention extends Candidate {
  /** Its place among the text's mentions, which are in the order of their heads. */
  index: number;
  /** Its row in the story's links, or -1 for a person whom the network missed. */
  row: number;
  /** The chance that it is a mention at all. */
  chance: number;
  /** The words that name or describe: "Mrs. Lee" in "poor Mrs. Lee's", and "a man" in "a man who sang". */
  core: Span;
  /** Those words as they are shown, and as `aliasKey` spells them. */
  text: string;
  key: string;
  /** Its head, in lower case. */
  word: string;
  sentence: number;
  paragraph: number;
  /** The index of the line that it stands in, or -1 in narration. */
  line: number;
  /** `speaker` is the subject of a speech tag. */
  role: Role;
  /** Whether it seems to be one person. */
  isPerson: boolean;
  /** What its own words show: a pronoun, a title, or a noun such as "aunt". */
  gender?: Gender;
  /** "Her" in "her aunt". */
  owner?: Mention;
  /** Those that grammar keeps it apart from. */
  apart: readonly Mention[];
}

/** All that is known of a text before anybody is told from anybody else. */
export interface Story {
  document: TaggedDocument;
  lines: Line[];
  mentions: Mention[];
  linked: Linked;
  /** For each token, the index of the mention that it heads, or -1. */
  indices: Int32Array;
  /** For each line, the subject of its speech tag. */
  tagged: (Mention | undefined)[];
}

/** The chance that this is a mention of one of ENTITY_TYPES, by its place there. */
export const typeChance = (linked: Linked, { row }: Mention, type: number): number =>
  row < 0 ? Number(ENTITY_TYPES[type] === "person") : chanceOfType(linked, row, type);

/** The chance of a type, given that this is a mention. */
export const shareOf = ({ linked }: Pick<Story, "linked">, mention: Mention, type: EntityType): number =>
  typeChance(linked, mention, ENTITY_TYPES.indexOf(type)) / Math.max(mention.chance, 1e-6);

/** The network may take two words of one name for heads. */
export const isOneName = (a: Mention, b: Mention): boolean =>
  a.kind === "name" &&
  b.kind === "name" &&
  a.core.end === b.core.end &&
  Math.max(a.core.start, b.core.start) <= Math.min(a.head, b.head);

/** The earlier mentions that it may refer to. */
export const linksOf = ({ linked, mentions, indices }: Story, mention: Mention): Link<Mention>[] =>
  linksAt(linked, mention.row, (head) => {
    const earlier = indices[head] >= 0 ? mentions[indices[head]] : undefined;
    return earlier && !isOneName(earlier, mention) ? earlier : undefined;
  });
