// What a "this", "that" or "it" points to: a clause, a noun phrase, or nothing in the text.
import type { Span } from "@referent/text";
import { logit, sigmoid } from "./confidence.ts";
import type { CorefConfig } from "./config.ts";
import { type Link, massOf } from "./link.ts";

export interface Pointing {
  /** The three sum to 1. */
  chances: Record<"clause" | "noun" | "none", number>;
  /** The noun phrases, best first. Their scores sum to 1. */
  nouns: (Span & { score: number })[];
}

export interface Cues {
  /** Whether the anaphor detector, which goes by grammar, takes it for one that points to a clause. */
  isDetected: boolean;
  /** Whether it is "this" with no noun after it. */
  isBareThis: boolean;
}

/** No link to a clause may only mean that the clause was no candidate, so it counts as a weak one. */
const LEAST_LINKED = 0.02;

/** A word that the detector finds may have no links, if the network took it for a determiner. That says nothing. */
const UNSEEN = { clause: 1 / 3, noun: 1 / 3 };

/** Links alone find few clauses, since the right one is often not among the candidates, so the cues weigh in. */
export function pointingOf(links: Link[], cues: Cues, { clauseOdds }: CorefConfig): Pointing {
  const toNouns = links.filter(({ antecedent }) => !antecedent.isClause);
  const seen = { clause: massOf(links) - massOf(toNouns), noun: massOf(toNouns) };
  const { clause: linked, noun } = links.length === 0 && cues.isDetected ? UNSEEN : seen;
  const { shift, slope, detected, bareThis } = clauseOdds;
  const clause = sigmoid(
    shift +
      slope * logit(Math.max(linked, LEAST_LINKED)) +
      (cues.isDetected ? detected : cues.isBareThis ? bareThis : 0),
  );
  const share = noun > 0 ? Math.min(1, noun / Math.max(1 - linked, noun)) : 0;
  return {
    chances: { clause, noun: (1 - clause) * share, none: (1 - clause) * (1 - share) },
    nouns: toNouns
      .map(({ antecedent: { start, end }, probability }) => ({ start, end, score: probability / noun }))
      .sort((a, b) => b.score - a.score),
  };
}
