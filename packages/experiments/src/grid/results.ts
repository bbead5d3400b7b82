import { isAbsolute, join, relative, sep } from "node:path";
import { writeJson } from "@referent/common/node";
import { type Config, entryOf } from "@referent/models";
import {
  type PooledResult,
  pooledScoresSchema,
  RESULTS_FILE,
  RESULTS_FORMAT_VERSION,
  type Results,
  type RunResult,
  readStored,
  scoresSchema,
} from "@referent/report/node";
import { HELD_OUT } from "../folds/deal.ts";
import type { PoolJob } from "../folds/plan.ts";
import type { GridJob, Heading } from "./grid.ts";

const within = (out: string, path: string): string => relative(out, path).replaceAll(sep, "/");

/** Examples beside the folder are likely to move with it, and others are not. */
function near(out: string, path: string): string {
  const route = within(out, path);
  return route.startsWith("../../") || isAbsolute(route) ? path : route;
}

/** What a job left in its folder, or else the `error` that ended it. A run that collapsed has failed. */
export async function resultOf(job: GridJob, out: string, error?: string): Promise<RunResult> {
  const { variant, preset, seed, fold } = job;
  const evaluations: RunResult["evaluations"] = {};
  for (const { split, examples, predictions, scores } of error === undefined ? job.evaluations : []) {
    evaluations[split] = {
      examples: near(out, examples),
      predictions: within(out, predictions),
      scores: await readStored(scores, scoresSchema),
    };
  }
  const shown = evaluations.valid ?? evaluations[HELD_OUT];
  const collapse = shown && entryOf(job.config as Config).collapse?.(shown.scores);
  if (collapse) return resultOf(job, out, `its training collapsed: ${collapse}`);
  const status = error === undefined ? "finished" : "failed";
  return { variant, preset, seed, fold, status, error, folder: within(out, job.folder), evaluations };
}

export async function pooledResultOf(
  { variant, seed, split, input }: PoolJob,
  out: string,
): Promise<PooledResult> {
  return {
    variant,
    seed,
    split,
    examples: near(out, input.examples),
    predictions: within(out, input.predictions),
    ...(await readStored(input.scores, pooledScoresSchema)),
  };
}

export async function writeResults(
  out: string,
  heading: Heading,
  runs: RunResult[],
  pooled?: PooledResult[],
): Promise<Results> {
  const isSound = ({ variant, seed }: PooledResult): boolean =>
    runs.every((run) => run.status === "finished" || run.variant !== variant || run.seed !== seed);
  const results: Results = {
    formatVersion: RESULTS_FORMAT_VERSION,
    ...heading,
    runs,
    ...(pooled && { pooled: pooled.filter(isSound) }),
  };
  await writeJson(join(out, RESULTS_FILE), results, { overwrite: true });
  return results;
}
