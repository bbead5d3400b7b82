import { distinct } from "@referent/common";
import { type Interval, intervalOverSeeds, shareInterval, summarise } from "@referent/stats";
import { type Evaluation, type Experiment, headlineMeasure, reportingOf } from "./experiment.ts";
import type { Measure } from "./scores.ts";

/** One pass over a split by one variant: a run, or one seed's folds together. */
export interface Replicate {
  /** Equal for the replicates of two variants that can be paired. */
  key: string;
  seed: number;
  evaluations: Evaluation[];
}

export interface Estimate {
  mean: number;
  standardDeviation: number | null;
  examples: number;
  replicates: number;
}

export const variantsOf = ({ runs, outside = [] }: Experiment): string[] =>
  distinct([...runs, ...outside].map(({ variant }) => variant));

/** Validation first. */
export const splitsOf = ({ runs }: Experiment): string[] =>
  distinct(runs.flatMap(({ evaluations }) => [...evaluations.keys()])).sort(
    (a, b) => Number(b === "valid") - Number(a === "valid"),
  );

/**
 * By rising seed. Folds with examples of their own are pooled, and a seed that lacks one of them is left
 * out. Folds that were all scored on one file are repeats, like seeds: pooling would count examples twice.
 */
export function replicatesOf(
  { runs, pooled, outside }: Experiment,
  variant: string,
  split: string,
): Replicate[] {
  const given = outside?.find((one) => one.variant === variant && one.split === split);
  if (given) return [{ key: "", seed: 0, evaluations: [given] }];
  if (pooled.some((one) => one.split === split)) {
    return pooled
      .filter((one) => one.split === split && one.variant === variant)
      .sort((a, b) => a.seed - b.seed)
      .map((one) => ({ key: `${one.seed}`, seed: one.seed, evaluations: [one] }));
  }
  const scored = runs
    .flatMap(({ evaluations, fold = "", ...run }) => {
      const evaluation = evaluations.get(split);
      return evaluation ? { ...run, fold, evaluation } : [];
    })
    .sort((a, b) => a.seed - b.seed || a.fold.localeCompare(b.fold));
  const own = scored.filter((run) => run.variant === variant);
  const folds = distinct(scored.map(({ fold }) => fold));
  const files = distinct(scored.map(({ evaluation }) => evaluation.examples));
  if (folds.length === 1 || files.length === 1) {
    return own.map(({ seed, fold, evaluation }) => ({
      key: folds.length === 1 ? `${seed}` : `${seed} ${fold}`,
      seed,
      evaluations: [evaluation],
    }));
  }
  return distinct(own.map(({ seed }) => seed))
    .map((seed) => ({
      key: `${seed}`,
      seed,
      evaluations: own.filter((run) => run.seed === seed).map(({ evaluation }) => evaluation),
    }))
    .filter(({ evaluations }) => evaluations.length === folds.length);
}

export function estimate(replicates: Replicate[], measure: Measure): Estimate | undefined {
  const pooled = replicates.flatMap(({ evaluations }) => {
    let [examples, hits] = [0, 0];
    for (const { scores } of evaluations) {
      const measured = measure(scores);
      if (typeof measured?.share !== "number") continue;
      examples += measured.examples;
      hits += measured.examples * measured.share;
    }
    return examples === 0 ? [] : { examples, share: hits / examples };
  });
  if (pooled.length === 0) return undefined;
  const { mean, standardDeviation, count } = summarise(pooled.map(({ share }) => share));
  const [{ examples }] = pooled;
  return { mean, standardDeviation, examples, replicates: count };
}

/**
 * A 95% interval of the headline: a cross-validation's own, averaged over the seeds, or else one over seeds and
 * examples, or Wilson's for one seed. Those need a share of right answers, so a score such as F1 may have none.
 */
export function intervalOf(experiment: Experiment, variant: string, split: string): Interval | undefined {
  const replicates = replicatesOf(experiment, variant, split);
  const resampled = replicates.flatMap(({ evaluations: [{ interval }] }) => (interval ? [interval] : []));
  const meanBound = (side: 0 | 1): number => summarise(resampled.map((interval) => interval[side])).mean;
  if (resampled.length > 0) return [meanBound(0), meanBound(1)];
  const found = estimate(replicates, headlineMeasure(experiment));
  if (!found || !reportingOf(experiment).rightOrWrong) return undefined;
  const scores = replicates.flatMap((one) => estimate([one], headlineMeasure(experiment))?.mean ?? []);
  const { examples = found.examples } =
    experiment.effectiveSizes?.find((one) => one.variant === variant && one.split === split) ?? {};
  return scores.length > 1 ? intervalOverSeeds(scores, examples) : shareInterval(found.mean, examples);
}

/** One for each variant, in their order. */
export const estimates = (
  experiment: Experiment,
  split: string,
  measure: Measure,
): (Estimate | undefined)[] =>
  variantsOf(experiment).map((variant) => estimate(replicatesOf(experiment, variant, split), measure));

/** The variant with the highest mean on the first split, which is validation wherever there is one. */
export function bestVariant(experiment: Experiment, among: string[]): string | undefined {
  const [split] = splitsOf(experiment);
  const mean = (variant: string): number =>
    estimate(replicatesOf(experiment, variant, split), headlineMeasure(experiment))?.mean ?? -1;
  return among.toSorted((a, b) => mean(b) - mean(a))[0];
}
