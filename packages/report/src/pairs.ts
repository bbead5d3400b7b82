import { type Disagreements, disagreements, pair, type System } from "@referent/stats";
import { readPredictions } from "@referent/stats/node";
import { type Replicate, replicatesOf, variantsOf } from "./estimate.ts";
import type { Experiment } from "./experiment.ts";

export type Pair = [system: string, against: string];

/** What the other variants are compared with: the paper's baseline, the unablated model, or the first. */
export function baselineOf(experiment: Experiment): string {
  const variants = variantsOf(experiment);
  return ["attsum", "full"].find((name) => variants.includes(name)) ?? variants[0];
}

/** The two variants' replicates of the same seed, by rising seed, where both have predictions. */
export function pairedReplicates(
  experiment: Experiment,
  variants: Pair,
  split: string,
): [Replicate, Replicate][] {
  const [ours, theirs] = variants.map((variant) =>
    replicatesOf(experiment, variant, split).filter(({ evaluations }) =>
      evaluations.every(({ predictions }) => predictions !== undefined),
    ),
  );
  return ours.flatMap((one) =>
    theirs.filter(({ key }) => key === one.key).map((other): [Replicate, Replicate] => [one, other]),
  );
}

export type DisagreementCounter = (replicates: [Replicate, Replicate]) => Promise<Disagreements>;

/** Each file is read once, and only its outcomes are kept, since a grid has hundreds of megabytes of them. */
export function disagreementCounter(): DisagreementCounter {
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
  return async ([ours, theirs]) => {
    const outcomes: [boolean[], boolean[]] = [[], []];
    for (const [fold, { predictions }] of ours.evaluations.entries()) {
      const baseline = await read(theirs.evaluations[fold].predictions);
      for (const { correct } of pair(baseline, await read(predictions)).predictions)
        outcomes[0].push(correct);
      for (const { correct } of baseline.predictions) outcomes[1].push(correct);
    }
    return disagreements(...outcomes);
  };
}
