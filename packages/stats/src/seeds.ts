// Tests of a method, where McNemar's is a test of one trained model. Two seeds of one method can fail that.
import { distinct } from "@referent/common";
import { demand, demandConfidence } from "./arguments.ts";
import { type Documents, documentsOf, groupsOf, varianceOfMean } from "./documents.ts";
import { holm } from "./holm.ts";
import { type BootstrapOptions, DEFAULT_CONFIDENCE, type Interval, shareInterval } from "./intervals.ts";
import { type Prediction, pair, type System } from "./pairing.ts";
import {
  type CountedSystem,
  type PooledScore,
  resampleDocuments,
  type ScoreComparison,
  totalOf,
} from "./resampling.ts";
import { summarise } from "./summary.ts";
import { type Errors, intervalAround, seedErrors, twoSidedP } from "./two-errors.ts";

/** A method's runs, one for each seed. Every run of every method has the same examples in the same order. */
export interface Method<Run> {
  name: string;
  runs: readonly Run[];
}

export interface SeedComparisons {
  /** Or documents. */
  examples: number;
  /** How many there are, if examples share them. */
  documents?: number;
  confidence: number;
  /** `score` is the mean over the seeds. */
  systems: {
    name: string;
    seeds: number;
    score: number;
    standardDeviation: number | null;
    interval: Interval;
  }[];
  comparisons: ScoreComparison[];
}

/** Systems of one name are the runs of one method. `of` is given their predictions in the order of the first's. */
export function methodsOf<Item>(
  systems: readonly System[],
  of: (prediction: Prediction, system: System) => Item,
): Method<Item[]>[] {
  return distinct(systems.map(({ name }) => name)).map((name) => ({
    name,
    runs: systems
      .filter((system) => system.name === name)
      .map((system) => pair(systems[0], system).predictions.map((prediction) => of(prediction, system))),
  }));
}

/** The documents of those examples, in that order. */
export const sharedDocuments = (systems: readonly System[]): Documents =>
  documentsOf(systems.map((system) => pair(systems[0], system).predictions));

/** What is known of one method, for a comparison. */
interface Side {
  name: string;
  scores: number[];
  /** The variance of one run's score about the method's. */
  variance: number;
}

const varianceOf = (values: readonly number[]): number => (summarise(values).standardDeviation ?? 0) ** 2;

function checkSizes(methods: readonly Method<{ length: number }>[]): number {
  demand(methods.length >= 2, "a comparison needs at least two systems", methods.length);
  const sizes = methods.flatMap(({ runs }) => (runs.length > 0 ? runs.map(({ length }) => length) : 0));
  const alike = sizes.every((size) => size >= 2 && size === sizes[0]);
  demand(alike, "every run needs the same two or more examples", sizes.join(", "));
  return sizes[0];
}

/**
 * `fromExamples` gives the variance that the choice of examples causes: of a score, or of its lead on the first.
 * If that is estimated from some `documents`, it is as uncertain as the seeds', and joins it.
 */
function compareSides(
  sides: Side[],
  fromExamples: (side: number, of: "score" | "lead") => number,
  confidence = DEFAULT_CONFIDENCE,
  documents?: number,
): Omit<SeedComparisons, "examples"> {
  demandConfidence(confidence);
  function errorsOf(some: Side[], examples: number): Errors {
    const seeds = some.map(({ scores, variance }) => ({ runs: scores.length, variance }));
    if (documents === undefined) return { ...seedErrors(seeds), examples };
    return { ...seedErrors([...seeds, { runs: documents, variance: examples * documents }]), examples: 0 };
  }
  const systems = sides.map((side, i) => {
    const { count, mean, standardDeviation } = summarise(side.scores);
    const interval = intervalAround(mean, errorsOf([side], fromExamples(i, "score")), confidence, 0);
    return { name: side.name, seeds: count, score: mean, standardDeviation, interval };
  });
  const tests = sides.slice(1).map((side, k) => {
    const difference = systems[k + 1].score - systems[0].score;
    const errors = errorsOf([side, sides[0]], fromExamples(k + 1, "lead"));
    const interval = intervalAround(difference, errors, confidence, -1);
    return {
      system: side.name,
      against: sides[0].name,
      difference,
      interval,
      p: twoSidedP(difference, errors),
    };
  });
  const adjusted = holm(tests.map(({ p }) => p));
  return { confidence, systems, comparisons: tests.map((test, k) => ({ ...test, adjustedP: adjusted[k] })) };
}

/** A two-way analysis of variance, of seeds by examples. */
function decompose({ name, runs }: Method<readonly boolean[]>): Side & { shares: number[]; shared: number } {
  const [k, n] = [runs.length, runs[0].length];
  const scores = runs.map((run) => run.filter(Boolean).length / n);
  const shares = runs[0].map((_, i) => runs.filter((run) => run[i]).length / k);
  if (k === 1) return { name, scores, shares, variance: 0, shared: 0 };
  const withinExamples = shares.reduce((sum, share) => sum + k * share * (1 - share), 0) / (k - 1);
  // What runs differ by on single examples. It shows in both the seeds' spread and the examples', and counts once.
  const residual = Math.max(0, withinExamples - n * varianceOf(scores)) / (n - 1) / n;
  return { name, scores, shares, variance: Math.max(varianceOf(scores), residual), shared: residual / k };
}

/** Tests each later method against the first, over both seeds and examples. A run says which answers were right. */
export function compareOverSeeds(
  methods: readonly Method<readonly boolean[]>[],
  { confidence, documents }: Pick<BootstrapOptions, "confidence"> & { documents?: Documents } = {},
): SeedComparisons {
  const examples = checkSizes(methods);
  demand(
    !documents || documents.length === examples,
    "each example needs its place in documents",
    documents?.length,
  );
  const [sides, groups] = [methods.map(decompose), groupsOf(documents)];
  const ofMean = (values: number[]): number =>
    groups ? varianceOfMean(values, groups) : varianceOf(values) / examples;
  function fromExamples(side: number, of: "score" | "lead"): number {
    const [{ shares, shared }, [first]] = [sides[side], sides];
    if (of === "score") return Math.max(0, ofMean(shares) - shared);
    const leads = shares.map((share, i) => share - first.shares[i]);
    return Math.max(0, ofMean(leads) - shared - first.shared);
  }
  return {
    examples,
    ...(groups && { documents: groups.length }),
    ...compareSides(sides, fromExamples, confidence, groups?.length),
  };
}

/** The same for a score that pools counts over documents, whose variance comes from resampling those. */
export function compareDocumentsOverSeeds(
  methods: readonly Method<CountedSystem["counts"]>[],
  score: PooledScore,
  options: BootstrapOptions = {},
): SeedComparisons {
  const examples = checkSizes(methods);
  // A document's row holds the counts of all the method's runs, so a resample takes it for all of them at once.
  const width = methods[0].runs[0][0].length;
  const joined = methods.map(({ name, runs }) => ({
    name,
    counts: runs[0].map((_, document) => runs.flatMap((run) => run[document])),
  }));
  const meanScore = (totals: Float64Array): number =>
    summarise(
      Array.from({ length: totals.length / width }, (_, i) =>
        score(totals.subarray(i * width, (i + 1) * width)),
      ),
    ).mean;
  const resampled = resampleDocuments(joined, meanScore, options);
  const sides = methods.map(({ name, runs }) => {
    const scores = runs.map((run) => score(totalOf(run)));
    return { name, scores, variance: varianceOf(scores) };
  });
  const fromExamples = (side: number, of: "score" | "lead"): number =>
    varianceOf(Array.from(resampled[side], (value, i) => (of === "score" ? value : value - resampled[0][i])));
  return { examples, ...compareSides(sides, fromExamples, options.confidence) };
}

/** The interval of a mean accuracy, from each seed's accuracy alone. It is a little wider than one from the answers. */
export function intervalOverSeeds(
  scores: readonly number[],
  examples: number,
  confidence = DEFAULT_CONFIDENCE,
): Interval {
  const { mean, count } = summarise(scores);
  const seeds = seedErrors([{ runs: count, variance: varianceOf(scores) }]);
  const [low, high] = intervalAround(
    mean,
    { ...seeds, examples: (mean * (1 - mean)) / examples },
    confidence,
    0,
  );
  // Near 0 or 1 a score's spread is lopsided, which Wilson's interval allows for.
  const [least, most] = shareInterval(mean, examples, confidence);
  return [Math.min(low, least), Math.max(high, most)];
}
