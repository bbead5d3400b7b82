import { join } from "node:path";
import { type PoolJob, planCuts, planInnerCuts, planPools } from "../folds/plan.ts";
import { JOB_FORMAT_VERSION, keyOf } from "../jobs/job.ts";
import type { PlannedJob } from "../jobs/planned-job.ts";
import type { Fold, Grid, GridJob, Variant } from "./grid.ts";

export interface ExperimentPlan {
  /** What writes each fold's files of examples. */
  cuts: PlannedJob[];
  runs: GridJob[];
  /** What scores the folds together. */
  pools: PoolJob[];
}

/** Variants × folds × seeds, a whole seed at a time. A run folder's name holds a hash of all that decides its model. */
function planRuns({ variants, seeds, folds, vectors, minutes, code }: Grid, out: string): GridJob[] {
  function plan(
    { name: variant, preset, config }: Variant,
    { name: fold, splits, unscored = ["train"] }: Fold,
    seed: number,
  ): GridJob {
    const { train } = splits;
    const parts = [variant, ...(fold === undefined ? [] : [fold])];
    const key = keyOf([config, seed, train.key, splits.valid.key, vectors?.key, minutes, code]);
    const folder = join(out, "runs", [...parts, `seed${seed}`, key].join("-"));
    const scored = Object.entries(splits).filter(([split]) => !unscored.includes(split));
    const evaluations = scored.map(([split, examples]) => {
      const stem = join(folder, "evaluations", `${split}-${examples.key.slice(0, 12)}`);
      return { split, examples: examples.path, predictions: `${stem}.jsonl`, scores: `${stem}.json` };
    });
    return {
      formatVersion: JOB_FORMAT_VERSION,
      label: [...parts, `seed ${seed}`].join(", "),
      variant,
      preset,
      fold,
      seed,
      folder,
      config,
      train: train.path,
      valid: splits.valid.path,
      vectors: vectors?.path,
      minutes,
      evaluations,
    };
  }
  return seeds.flatMap((seed) =>
    folds.flatMap((fold) => variants.map((variant) => plan(variant, fold, seed))),
  );
}

/** All the work of a grid. It reads and writes nothing. */
export function planExperiment(grid: Grid, out: string): ExperimentPlan {
  const { crossValidation } = grid;
  if (!crossValidation) {
    const { folds, cuts } = planInnerCuts(grid.folds, out);
    return { cuts, runs: planRuns({ ...grid, folds }, out), pools: [] };
  }
  const [whole] = grid.folds;
  const { folds, cuts } = planCuts(whole, crossValidation, out);
  const runs = planRuns({ ...grid, folds }, out);
  return { cuts, runs, pools: planPools(grid, crossValidation, runs, out) };
}

/** The models that a grid trains. */
export const planGrid = (grid: Grid, out: string): GridJob[] => planExperiment(grid, out).runs;
