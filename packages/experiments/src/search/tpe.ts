import type { Random } from "@referent/common";
import type { SearchSpace } from "@referent/report/node";
import { z } from "zod";
import { randomSampler } from "./random.ts";
import type { FinishedTrial, Sampler, TrialParameters } from "./space.ts";
import { type Kernel, kernelAround, priorKernel } from "./tpe-kernels.ts";

export const tpeOptionsSchema = z.strictObject({
  /** Trials drawn at random before the model takes over. The usual 10 would use up a small search. */
  startup: z.int().positive().default(4),
  /** The share of trials that count as good. */
  goodShare: z.number().gt(0).lt(1).default(0.15),
  /** Draws from the good trials' density, of which the most promising is proposed. */
  candidates: z.int().positive().default(24),
});

export type TpeOptions = z.input<typeof tpeOptionsSchema>;

interface Density {
  draw(random: Random): TrialParameters;
  logAt(parameters: TrialParameters): number;
}

/** As a share of each range. Kernels narrow as trials accumulate, turning exploration into refinement. */
const kernelWidth = (trials: number): number => Math.max(0.03, 0.35 / Math.sqrt(trials));

function logMeanExp(values: number[]): number {
  const top = values.reduce((most, value) => Math.max(most, value));
  return top + Math.log(values.reduce((sum, value) => sum + Math.exp(value - top), 0) / values.length);
}

/** A mixture of the prior and one component a trial. A component spans all keys, which keeps their interplay. */
function parzenDensity(space: SearchSpace, trials: readonly FinishedTrial[], width: number): Density {
  const dimensions = Object.entries(space);
  const components: [key: string, Kernel][][] = [
    dimensions.map(([key, dimension]) => [key, priorKernel(dimension)]),
    ...trials.map(({ parameters }) =>
      dimensions.map(([key, dimension]): [string, Kernel] => [
        key,
        kernelAround(dimension, parameters[key], width),
      ]),
    ),
  ];
  return {
    draw: (random) =>
      Object.fromEntries(
        components[random.below(components.length)].map(([key, { draw }]) => [key, draw(random)]),
      ),
    logAt: (parameters) =>
      logMeanExp(
        components.map((kernels) =>
          kernels.reduce((sum, [key, { likelihood }]) => sum + Math.log(likelihood(parameters[key])), 0),
        ),
      ),
  };
}

/**
 * The tree-structured Parzen estimator. It models where the good trials lie and where the rest do,
 * and proposes the candidate with the highest ratio of the two. Trials without a score join the rest.
 */
export function tpeSampler(options: TpeOptions = {}): Sampler {
  const { startup, goodShare, candidates } = tpeOptionsSchema.parse(options);
  return (space, trials, random) => {
    const ranked = trials
      .filter(({ score }) => Number.isFinite(score))
      .sort((a, b) => Number(b.score) - Number(a.score));
    if (trials.length < startup || ranked.length === 0) return randomSampler(space, trials, random);

    const best = ranked.slice(0, Math.ceil(goodShare * ranked.length));
    const others = trials.filter((trial) => !best.includes(trial));
    const good = parzenDensity(space, best, kernelWidth(trials.length));
    const rest = parzenDensity(space, others, kernelWidth(trials.length));
    const proposals = Array.from({ length: candidates }, () => good.draw(random))
      .map((parameters) => ({ parameters, promise: good.logAt(parameters) - rest.logAt(parameters) }))
      .sort((a, b) => b.promise - a.promise)
      .map(({ parameters }) => parameters);

    // In a space of integers and choices, the favourite is often a trial that has already been run.
    const keys = Object.keys(space);
    const isNew = (proposal: TrialParameters): boolean =>
      trials.every(({ parameters }) => keys.some((key) => parameters[key] !== proposal[key]));
    const fallbacks = Array.from({ length: candidates }, () => randomSampler(space, trials, random));
    return [...proposals, ...fallbacks].find(isNew) ?? proposals[0];
  };
}
