import { suggest, UsageError } from "@referent/common";
import type { Parameter } from "@referent/engine";
import type { TrainingConfig } from "@referent/models";
import type { State } from "./checkpoint.ts";

/** The step that the learning rate's schedule runs to, and the `last`, which `moreWhileImproving` may put later. */
export function lengthOf(
  config: TrainingConfig,
  { budgetSteps, best }: State,
  perEpoch: number,
): { planned: number; last: number } {
  const limit = Math.min(config.steps ?? Infinity, budgetSteps ?? Infinity);
  const planned = Math.min(config.epochs * perEpoch, limit);
  const earned = config.moreWhileImproving && best ? (best.epoch + 1) * perEpoch : 0;
  return { planned, last: Math.max(planned, Math.min(earned, limit)) };
}

/** Rising over the first `warmup` of the run, steady, and then falling over the last `decay`. `step` counts from 0. */
export function learningRateAt(
  { learningRate, decay, warmup = 0 }: TrainingConfig,
  step: number,
  totalSteps: number,
): number {
  const risen = Math.min(1, (step + 1) / (warmup * totalSteps));
  if (decay === 0) return learningRate * risen;
  // Epochs past the planned end carry on at a low rate.
  const left = step < totalSteps ? (totalSteps - step) / (decay * totalSteps) : 0.05;
  return learningRate * Math.min(risen, left);
}

/** Each parameter's rate over `learningRate`. The longest key of `learningRates` that begins its name decides. */
export function rateFactors(
  { learningRate, learningRates = {} }: TrainingConfig,
  parameters: readonly Parameter[],
): Map<Parameter, number> {
  const factors = new Map<Parameter, number>();
  for (const [key, rate] of Object.entries(learningRates).sort(([a], [b]) => a.length - b.length)) {
    const group = parameters.filter(({ name }) => `${name}.`.startsWith(`${key}.`));
    if (group.length === 0) {
      throw new UsageError({
        code: "CONFIG_INVALID",
        cause: `learningRates names "${key}", and this model trains no such weights`,
        remedy: suggest(key, [...new Set(parameters.map(({ name }) => name.split(".")[0]))]),
      });
    }
    for (const parameter of group) factors.set(parameter, rate / learningRate);
  }
  return factors;
}

export interface Pace {
  /** Of the budget. */
  secondsLeft: number;
  tokensPerSecond: number;
  tokensPerStep: number;
  /** Validation's time as a share of training's. */
  validationShare: number;
}

/** Speed drifts, and checkpoints take a moment. */
const MARGIN = 0.97;

export function affordableSteps({
  secondsLeft,
  tokensPerSecond,
  tokensPerStep,
  validationShare,
}: Pace): number {
  return Math.max(
    0,
    Math.floor((MARGIN * secondsLeft * tokensPerSecond) / tokensPerStep / (1 + validationShare)),
  );
}

/** How long to measure speed before a time budget is turned into steps. */
export const calibrationSeconds = (budgetSeconds: number): number => Math.min(60, budgetSeconds / 20);
