import { ENTITY_TYPES, type EntityType } from "@referent/corpus";
import type { Span } from "@referent/text";
import type { Gender } from "../names/word-lists.ts";
import type { Line } from "../speech/lines.ts";
import type { TaggedDocument } from "../tagged-document.ts";
import type { Kind } from "./pronouns.ts";

/** What a coreference network takes for a likely mention. Its offsets count tokens. */
export interface Candidate extends Span {
  head: number;
  kind: Kind;
  /** It starts with the chance of each of ENTITY_TYPES. What those leave of 1 is the chance that it is no mention. */
  classes: ArrayLike<number>;
  /** The chance that each of AGREEMENTS would stand for it. */
  agreements: ArrayLike<number>;
}

export interface Link<To> {
  antecedent: To;
  probability: number;
}

/** Each candidate's likely antecedents. What their probabilities leave of 1 is the chance that it has none. */
export type Linked = ReadonlyMap<Candidate, Iterable<Link<Candidate>>>;

export type Role = "speaker" | "vocative" | "subject" | "possessor" | "object" | "other";

/** A stretch of the text that refers to something. */
export interface Mention extends Candidate {
  /** Its place among the text's mentions, which are in the order of their heads. */
  index: number;
  /** The chance that it is a mention at all. */
  chance: number;
  links: Link<Mention>[];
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
  apart: Mention[];
}

/** All that is known of a text before anybody is told from anybody else. */
export interface Story {
  document: TaggedDocument;
  lines: Line[];
  mentions: Mention[];
  /** For each line, the subject of its speech tag. */
  tagged: (Mention | undefined)[];
}

/** The chance of a type, given that this is a mention. */
export const shareOf = ({ classes, chance }: Mention, type: EntityType): number =>
  classes[ENTITY_TYPES.indexOf(type)] / Math.max(chance, 1e-6);
