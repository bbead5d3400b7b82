import {
  documentsOf,
  effectiveExamples,
  groupsOf,
  type Prediction,
  pair,
  type System,
} from "@referent/stats";
import { readPredictions } from "@referent/stats/node";
import { type Replicate, replicatesOf, variantsOf } from "./estimate.ts";
import type { Experiment } from "./experiment.ts";

export type Pair = [system: string, against: string];

/** What the other variants are compared with: the paper's baseline, the unablated model, or the first. */
export function baselineOf(experiment: Experiment): string {
  const variants = variantsOf(experiment);
  return ["attsum", "full"].find((name) => variants.includes(name)) ?? variants[0];
}

const withPredictions = (experiment: Experiment, variant: string, split: string): Replicate[] =>
  replicatesOf(experiment, variant, split).filter(({ evaluations }) =>
    evaluations.every(({ predictions }) => predictions !== undefined),
  );

/** Each variant's replicates that have predictions, by rising seed. None unless both have some. */
export function replicatesOfPair(experiment: Experiment, variants: Pair, split: string): Replicate[][] {
  const sides = variants.map((variant) => withPredictions(experiment, variant, split));
  return sides.every(({ length }) => length > 0) ? sides : [];
}

/** One replicate of each: of the lowest seed that they share, or else the first of each. */
export function firstReplicates([ours, theirs]: Replicate[][]): [Replicate, Replicate] {
  const one = ours.find(({ key }) => theirs.some((other) => other.key === key)) ?? ours[0];
  return [one, theirs.find(({ key }) => key === one.key) ?? theirs[0]];
}

/** A replicate's predictions, in the order of another's examples. */
export type OutcomeReader = (replicate: Replicate, order: Replicate) => Promise<Prediction[]>;

/** Each file is read once, and only its outcomes are kept, since a grid has hundreds of megabytes of them. */
export function outcomeReader(): OutcomeReader {
  const systems = new Map<string, System>();
  async function read(file = ""): Promise<System> {
    let system = systems.get(file);
    if (!system) {
      const { predictions, ...about } = await readPredictions(file);
      system = { ...about, predictions: predictions.map(({ record: _, ...outcome }) => outcome) };
      systems.set(file, system);
    }
    return system;
  }
  return async ({ evaluations }, order) => {
    const folds: Prediction[][] = [];
    for (const [fold, { predictions }] of evaluations.entries()) {
      const paired = pair(await read(order.evaluations[fold].predictions), await read(predictions));
      folds.push(paired.predictions);
    }
    return folds.flat();
  };
}

/** How many independent examples a variant's are worth, where its predictions show that they share documents. */
export async function effectiveSize(
  experiment: Experiment,
  variant: string,
  split: string,
  read: OutcomeReader,
): Promise<number | undefined> {
  const replicates = withPredictions(experiment, variant, split);
  const runs: Prediction[][] = [];
  for (const replicate of replicates) runs.push(await read(replicate, replicates[0]));
  const documents = runs.length > 0 ? documentsOf(runs) : [];
  if (!groupsOf(documents)) return undefined;
  const shares = documents.map((_, i) => runs.filter((run) => run[i].correct).length / runs.length);
  return effectiveExamples(shares, documents);
}
