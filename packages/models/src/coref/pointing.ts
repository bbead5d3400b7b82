// What a "this", "that" or "it" points to: a clause, a noun phrase, or nothing in the text.
import { type Candidate, isPronoun, type Link as LinkTo, massOf } from "@referent/cast";
import type { Span } from "@referent/text";
import { logit, sigmoid } from "../chances.ts";
import type { CorefConfig } from "./config.ts";

type Link = LinkTo<Candidate>;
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
  /** The detector's log odds of that. */
  logOdds: number;
  /** Whether it is singular, and of a form that the detector's rules settle: "This angered parents". */
  isTextbook: boolean;
  /** Whether it is "this" with no noun after it. */
  isBareThis: boolean;
}

/** No link to a clause may only mean that the clause was no candidate, so it counts as a weak one. */
const LEAST_LINKED = 0.02;

/** A word that the detector finds may have no links, if the network took it for a determiner. That says nothing. */
const UNSEEN = { clause: 1 / 3, noun: 1 / 3 };

/** In GUM, this share of the textbook cases refer to a clause. Only a trusted model's links to a noun phrase put one lower. */
const TEXTBOOK = 0.65;
/** Those links are often wrong, so they never rule a clause out. */
const LEAST_TEXTBOOK = 0.21;

const byScore = (a: Scored, b: Scored): number => b.score - a.score;

function toScored(links: Link[]): Scored[] {
  const total = massOf(links);
  return links
    .map(({ antecedent: { start, end }, probability }) => ({ start, end, score: probability / total }))
    .sort(byScore);
}

const linksTo = (links: Link[], isClause: boolean): Link[] =>
  links.filter(({ antecedent }) => (antecedent.kind === "clause") === isClause);

const massesOf = (links: Link[], { isDetected }: Cues): typeof UNSEEN =>
  links.length === 0 && isDetected
    ? UNSEEN
    : { clause: massOf(linksTo(links, true)), noun: massOf(linksTo(links, false)) };

type Terms = CorefConfig["clauseOdds"];

/** What each number of `clauseOdds` multiplies. */
export function clauseTerms(links: Link[], cues: Cues): Terms {
  const toNouns = linksTo(links, false);
  const toPronoun = massOf(toNouns.filter(({ antecedent }) => isPronoun(antecedent)));
  return {
    shift: 1,
    slope: logit(Math.max(massesOf(links, cues).clause, LEAST_LINKED)),
    detected: Number(cues.isDetected),
    bareThis: Number(cues.isBareThis && !cues.isDetected),
    detectorOdds: cues.logOdds,
    toPronoun,
    toNoun: massOf(toNouns) - toPronoun,
  };
}

/** Links alone find few clauses, since the right one is often not among the candidates, so the cues weigh in. */
export function pointingOf(
  links: Link[],
  cues: Cues,
  { clauseOdds, linkWeight }: Pick<CorefConfig, "clauseOdds" | "linkWeight">,
): Pointing {
  const { clause: linked, noun } = massesOf(links, cues);
  const terms = Object.entries(clauseTerms(links, cues)) as [keyof Terms, number][];
  const weighed = sigmoid(terms.reduce((sum, [name, value]) => sum + clauseOdds[name] * value, 0));
  const doubt = Math.min(1, linkWeight) * massOf(linksTo(links, false));
  const byRule = Math.max(LEAST_TEXTBOOK, TEXTBOOK * (1 - doubt));
  const clause = cues.isTextbook ? Math.max(weighed, byRule) : weighed;
  const share = noun > 0 ? Math.min(1, noun / Math.max(1 - linked, noun)) : 0;
  return {
    chances: { clause, noun: (1 - clause) * share, none: (1 - clause) * (1 - share) },
    nouns: toScored(linksTo(links, false)),
    clauses: toScored(linksTo(links, true)),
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
