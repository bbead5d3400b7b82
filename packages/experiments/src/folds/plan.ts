import { basename, join, relative } from "node:path";
import type { Fold, Grid, GridJob } from "../grid/grid.ts";
import { type DataFile, keyOf } from "../jobs/job.ts";
import { call, type PlannedJob } from "../jobs/planned-job.ts";
import cutting from "./cut.ts";
import { type CrossValidation, HELD_OUT } from "./deal.ts";
import pooling, { type Pool } from "./pool.ts";

export interface PoolJob extends PlannedJob<Pool> {
  variant: string;
  seed: number;
  split: string;
}

/** Adds the job that writes part of a file to `cuts`. Its name holds a hash of all that decides its content. */
function cutter(fold: string, out: string, cuts: PlannedJob[]) {
  return (split: string, source: DataFile, documents: string[], only: boolean): DataFile => {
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
  };
}

/** Each fold's splits, and the jobs that write them. */
export function planCuts(
  whole: Fold,
  { heldOut, inner, seen, pooled }: CrossValidation,
  out: string,
): { folds: Fold[]; cuts: PlannedJob[] } {
  const cuts: PlannedJob[] = [];
  const folds = heldOut.map((documents, index): Fold => {
    const name = `fold-${index + 1}`;
    const [cut, splits] = [cutter(name, out, cuts), { ...whole.splits }];
    const aside = inner?.[index] ?? [];
    for (const split of seen)
      splits[split] = cut(split, whole.splits[split], [...documents, ...aside], false);
    if (inner) splits.valid = cut("valid", whole.splits.train, aside, true);
    for (const { split, folds: holding } of pooled) {
      if (holding.includes(index)) splits[split] = cut(split, whole.splits[split], documents, true);
      else delete splits[split];
    }
    return { name, splits, unscored: inner ? ["train", "valid"] : seen };
  });
  return { folds, cuts };
}

/** The same for folds that were cut before. One with `inner` documents validates on those, and is scored on its `valid`. */
export function planInnerCuts(given: Fold[], out: string): { folds: Fold[]; cuts: PlannedJob[] } {
  const cuts: PlannedJob[] = [];
  const folds = given.map((fold): Fold => {
    const {
      name = "",
      inner,
      splits: { train, valid, ...others },
    } = fold;
    if (!inner) return fold;
    const cut = cutter(name, out, cuts);
    const splits = {
      train: cut("train", train, inner, false),
      valid: cut("valid", train, inner, true),
      [HELD_OUT]: valid,
      ...others,
    };
    return { name, splits, unscored: ["train", "valid"] };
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
