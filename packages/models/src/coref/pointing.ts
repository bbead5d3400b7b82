// What a "this", "that" or "it" points to: a clause, a noun phrase, or nothing in the text.
import type { Span } from "@referent/text";
import { logit, sigmoid } from "./confidence.ts";
import type { CorefConfig } from "./config.ts";
import { type Link, massOf } from "./link.ts";

type Scored = Span & { score: number };

export interface Pointing {
  /** The three sum to 1. */
  chances: Record<"clause" | "noun" | "none", number>;
  /** Each is best first, with scores that sum to 1. */
  nouns: Scored[];
  clauses: Scored[];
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

const byScore = (a: Scored, b: Scored): number => b.score - a.score;

function toScored(links: Link[]): Scored[] {
  const total = massOf(links);
  return links
    .map(({ antecedent: { start, end }, probability }) => ({ start, end, score: probability / total }))
    .sort(byScore);
}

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
    nouns: toScored(toNouns),
    clauses: toScored(links.filter(({ antecedent }) => antecedent.isClause)),
  };
}

/** The ranker's antecedents, with `share` of their weight given to the linked clauses. Best first. */
export function withLinkedClauses(ranked: Scored[], { clauses }: Pointing, share: number): Scored[] {
  if (share === 0 || clauses.length === 0 || ranked.length === 0) return ranked;
  const mixed = ranked.map((one) => ({ ...one, score: (1 - share) * one.score }));
  for (const clause of clauses) {
    const same = mixed.find(
      ({ start, end }) => Math.abs(start - clause.start) + Math.abs(end - clause.end) <= 1,
    );
    if (same) same.score += share * clause.score;
    else mixed.push({ ...clause, score: share * clause.score });
  }
  return mixed.sort(byScore);
}
