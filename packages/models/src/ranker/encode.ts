import type { AnaphoraExample, Candidate } from "@referent/corpus";
import type { Span } from "@referent/text";

/** A candidate without its label. */
export interface Choice extends Omit<Candidate, "positive"> {
  /** For one that the ranker made itself: the phrase that it is cut from, and what is dropped on each side. */
  trim?: { whole: Span; left: string; right: string };
}

/** An example without its answer. */
export interface Anaphoric extends Pick<AnaphoraExample, "tokens" | "anaphor" | "context" | "trees"> {
  candidates: Choice[];
}
