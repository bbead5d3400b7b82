// Tests for a score that pools counts over documents, such as an F1, and so is no mean of right and wrong.
import { seeded } from "@referent/common";
import { demand, demandConfidence, demandResamples } from "./arguments.ts";
import { holm } from "./holm.ts";
import { type BootstrapOptions, DEFAULT_CONFIDENCE, type Interval, quantile } from "./intervals.ts";

/** A row of counts for each document. Every system has the same documents in the same order. */
export interface CountedSystem {
  name: string;
  counts: readonly (readonly number[])[];
}

/** The score of some documents, from the sum of their rows. */
export type PooledScore = (totals: Float64Array) => number;

/** One system against another, whichever test gave it. */
export interface ScoreComparison {
  system: string;
  against: string;
  /** The score of `system` less that of `against`. */
  difference: number;
  interval: Interval;
  /** Two-sided. */
  p: number;
  /** By Holm's method. */
  adjustedP: number;
}

export interface DocumentComparisons {
  documents: number;
  confidence: number;
  systems: { name: string; score: number; interval: Interval }[];
  /** Intervals are by the paired bootstrap, and p by approximate randomisation. */
  comparisons: ScoreComparison[];
}

/** Sums in another order differ by rounding, which must not break a tie. */
const TIE = 1e-12;

export function totalOf(rows: CountedSystem["counts"]): Float64Array {
  const totals = new Float64Array(rows[0].length);
  for (const row of rows) for (let j = 0; j < totals.length; j++) totals[j] += row[j];
  return totals;
}

/** How often the gap is as wide when each document's two rows are exchanged on the toss of a coin. */
function randomisedP(
  a: CountedSystem,
  b: CountedSystem,
  score: PooledScore,
  resamples: number,
  seed: number,
): number {
  const random = seeded(seed, "randomisation");
  const gap = (isSwapped: boolean[]): number => {
    const side = (own: CountedSystem, other: CountedSystem): number =>
      score(totalOf(isSwapped.map((swapped, i) => (swapped ? other : own).counts[i])));
    return Math.abs(side(a, b) - side(b, a));
  };
  const observed = gap(a.counts.map(() => false));
  let asWide = 0;
  for (let i = 0; i < resamples; i++)
    if (gap(a.counts.map(() => random.next() < 0.5)) >= observed - TIE) asWide++;
  return (asWide + 1) / (resamples + 1);
}

/** Each system's scores on the same resamples of the documents. */
export function resampleDocuments(
  systems: readonly CountedSystem[],
  score: PooledScore,
  { resamples = 10_000, seed = 1 }: BootstrapOptions,
): Float64Array[] {
  demandResamples(resamples);
  const documents = systems[0].counts;
  const random = seeded(seed, "bootstrap");
  const drawn = systems.map(() => new Float64Array(resamples));
  for (let i = 0; i < resamples; i++) {
    const chosen = documents.map(() => random.below(documents.length));
    for (const [s, { counts }] of systems.entries())
      drawn[s][i] = score(totalOf(chosen.map((d) => counts[d])));
  }
  return drawn;
}

/** Tests each later system against the first, by resampling whole documents. */
export function compareByDocument(
  systems: readonly CountedSystem[],
  score: PooledScore,
  { confidence = DEFAULT_CONFIDENCE, resamples = 10_000, seed = 1 }: BootstrapOptions = {},
): DocumentComparisons {
  demand(systems.length >= 2, "a comparison needs at least two systems", systems.length);
  const [baseline, ...others] = systems;
  const documents = baseline.counts.length;
  const sizes = systems.map(({ counts }) => counts.length);
  demand(
    documents >= 2 && sizes.every((size) => size === documents),
    "resampling needs the same two or more documents of each system",
    sizes.join(", "),
  );
  demandConfidence(confidence);

  const drawn = resampleDocuments(systems, score, { resamples, seed });
  const intervalOf = (values: Float64Array): Interval => {
    const sorted = values.toSorted();
    return [quantile(sorted, (1 - confidence) / 2), quantile(sorted, (1 + confidence) / 2)];
  };
  const scores = systems.map(({ counts }) => score(totalOf(counts)));
  const ps = others.map((system) => randomisedP(system, baseline, score, resamples, seed));
  const adjusted = holm(ps);
  return {
    documents,
    confidence,
    systems: systems.map(({ name }, s) => ({ name, score: scores[s], interval: intervalOf(drawn[s]) })),
    comparisons: others.map(({ name }, k) => ({
      system: name,
      against: baseline.name,
      difference: scores[k + 1] - scores[0],
      interval: intervalOf(drawn[k + 1].map((value, i) => value - drawn[0][i])),
      p: ps[k],
      adjustedP: adjusted[k],
    })),
  };
}
