import { join } from "node:path";
import type { Results } from "@referent/report/node";
import type { Config } from "referent/node";
import { type DataFile, JOB_FORMAT_VERSION, type Job, keyOf } from "../jobs/job.ts";

export interface Variant {
  name: string;
  preset?: string;
  config: Config;
}

export interface Fold {
  /** None where the grid has just one set of splits. */
  name?: string;
  /** Models are evaluated on every split but `train`. */
  splits: Record<"train" | "valid", DataFile> & Record<string, DataFile>;
}

export type Heading = Omit<Results, "formatVersion" | "runs">;

export interface Grid {
  heading: Heading;
  variants: Variant[];
  seeds: number[];
  folds: Fold[];
  vectors?: DataFile;
  minutes?: number;
  /** A hash of the code, where a change to it should train every model afresh. */
  code?: string;
}

export interface GridJob extends Job {
  variant: string;
  preset?: string;
  fold?: string;
}

/** Variants × folds × seeds, a whole seed at a time. A run folder's name holds a hash of all that decides its model. */
export function planGrid({ variants, seeds, folds, vectors, minutes, code }: Grid, out: string): GridJob[] {
  function plan(
    { name: variant, preset, config }: Variant,
    { name: fold, splits }: Fold,
    seed: number,
  ): GridJob {
    const { train, ...heldOut } = splits;
    const parts = [variant, ...(fold === undefined ? [] : [fold])];
    const key = keyOf([config, seed, train.key, splits.valid.key, vectors?.key, minutes, code]);
    const folder = join(out, "runs", [...parts, `seed${seed}`, key].join("-"));
    const evaluations = Object.entries(heldOut).map(([split, examples]) => {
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
