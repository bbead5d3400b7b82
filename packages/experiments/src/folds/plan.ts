import { basename, join, relative } from "node:path";
import type { Fold, Grid, GridJob } from "../grid/grid.ts";
import { type DataFile, keyOf } from "../jobs/job.ts";
import { call, type PlannedJob } from "../jobs/planned-job.ts";
import cutting from "./cut.ts";
import type { CrossValidation } from "./deal.ts";
import pooling, { type Pool } from "./pool.ts";

export interface PoolJob extends PlannedJob<Pool> {
  variant: string;
  seed: number;
  split: string;
}

/** Each fold's splits, and the jobs that write them. A file's name holds a hash of all that decides its content. */
export function planCuts(
  whole: Fold,
  { heldOut, seen, pooled }: CrossValidation,
  out: string,
): { folds: Fold[]; cuts: PlannedJob[] } {
  const cuts: PlannedJob[] = [];
  const folds = heldOut.map((documents, index): Fold => {
    const fold = `fold-${index + 1}`;
    function cut(split: string, only: boolean): DataFile {
      const source = whole.splits[split];
      const key = keyOf([source.key, documents, only]);
      const target = join(out, "folds", fold, `${split}-${key}.jsonl`);
      cuts.push({
        ...call(cutting, { source: source.path, target, documents, only }),
        name: `cut-${fold}-${split}`,
        label: `${fold}, ${split}`,
        key,
        needs: [],
        outputs: [target],
      });
      return { path: target, key };
    }
    const splits = { ...whole.splits };
    for (const split of seen) splits[split] = cut(split, false);
    for (const { split, folds: holding } of pooled) {
      if (holding.includes(index)) splits[split] = cut(split, true);
      else delete splits[split];
    }
    return { name: fold, splits, unscored: seen };
  });
  return { folds, cuts };
}

/** One job for each seed, variant and pooled split. */
export function planPools(
  { seeds, variants, folds: [whole] }: Grid,
  { pooled }: CrossValidation,
  runs: GridJob[],
  out: string,
): PoolJob[] {
  function plan(seed: number, { name: variant, config }: Grid["variants"][number], split: string): PoolJob {
    const own = runs.filter((run) => run.variant === variant && run.seed === seed);
    const evaluations = own.flatMap((run) => run.evaluations.filter((one) => one.split === split));
    const parts = evaluations.map(({ predictions }) => predictions);
    const key = keyOf(parts.map((part) => relative(out, part)));
    const name = `${variant}-seed${seed}-${split}-${key}`;
    const [predictions, scores] = ["jsonl", "json"].map((ending) => join(out, "pooled", `${name}.${ending}`));
    return {
      ...call(pooling, { config, examples: whole.splits[split].path, parts, predictions, scores }),
      name,
      label: `${variant}, seed ${seed}, all folds of ${split}`,
      key,
      needs: own.map(({ folder }) => basename(folder)),
      outputs: [predictions, scores],
      variant,
      seed,
      split,
    };
  }
  return seeds.flatMap((seed) =>
    variants.flatMap((variant) => pooled.map(({ split }) => plan(seed, variant, split))),
  );
}
