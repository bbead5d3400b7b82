import { seeded } from "@referent/common";
import { batchesByTokens, type TrainingConfig, type TrainingSet } from "@referent/models";

/** An epoch's steps, each with the examples of each of its batches. Every epoch has as many steps. */
export function stepsOfEpoch(
  set: TrainingSet<unknown>,
  config: TrainingConfig,
  seed: number,
  epoch: number,
): Int32Array[][] {
  const { batchTokens, accumulation = 1 } = config;
  const random = seeded(seed, "epoch", epoch);
  const lengths = (): number[] =>
    Array.from({ length: set.size }, (_, index) => set.tokens(Int32Array.of(index)));
  const batches = batchTokens ? batchesByTokens(lengths(), batchTokens, random) : set.epoch(random);
  return Array.from({ length: Math.ceil(batches.length / accumulation) }, (_, step) =>
    batches.slice(step * accumulation, (step + 1) * accumulation),
  );
}
