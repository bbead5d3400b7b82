import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { outputTaken, withLock } from "@referent/common/node";
import {
  type PooledResult,
  RESULTS_FILE,
  type Results,
  type RunResult,
  resultsSchema,
} from "@referent/report/node";
import type { Outcome } from "../jobs/job.ts";
import type { PlannedJob } from "../jobs/planned-job.ts";
import { isDone } from "../jobs/run-job.ts";
import { type DispatchOptions, inTurn, runJobs, withRunner } from "../jobs/run-jobs.ts";
import { planModelRun } from "../jobs/types/model.ts";
import { RUNNING_JOBS, readEarlier } from "../stored.ts";
import type { Grid, GridJob } from "./grid.ts";
import { planExperiment } from "./plan.ts";
import { watchReleases } from "./releases.ts";
import { pooledResultOf, resultOf, writeResults } from "./results.ts";

export interface ExperimentOptions extends DispatchOptions {
  out: string;
  onResult?(job: GridJob, result: RunResult, left: number): void;
}

async function refuseOtherExperiment({ heading }: Grid, out: string): Promise<void> {
  const earlier = await readEarlier(out, RESULTS_FILE, resultsSchema);
  if (earlier && earlier.name !== heading.name) throw outputTaken(out, `the experiment "${earlier.name}"`);
}

/** The jobs of a grid, and whether each is done. It changes nothing. */
export async function previewExperiment(grid: Grid, out: string): Promise<{ job: GridJob; done: boolean }[]> {
  await refuseOtherExperiment(grid, out);
  const { runs } = planExperiment(grid, resolve(out));
  return Promise.all(runs.map(async (job) => ({ job, done: await isDone(job) })));
}

/** A word on each variant that repeats an earlier one's config, as when `--set` overrides what told them apart. */
function describeTwins({ variants }: Grid): string[] {
  return variants.flatMap(({ name, config }, i) => {
    const twin = variants.slice(0, i).find((other) => isDeepStrictEqual(other.config, config));
    return twin ? `The variants ${twin.name} and ${name} have the same config, so they cannot differ.` : [];
  });
}

async function runGrid(grid: Grid, options: ExperimentOptions): Promise<Results> {
  await refuseOtherExperiment(grid, options.out);
  const out = resolve(options.out);
  const { cuts, runs, pools } = planExperiment(grid, out);
  const results = new Map<GridJob, RunResult>();
  const pooled = new Map<PlannedJob, PooledResult>();
  for (const run of runs) if (await isDone(run)) results.set(run, await resultOf(run, out));
  const waiting = runs.filter((run) => !results.has(run));
  const noteRelease = await watchReleases(runs, options.onNotice);
  const needs = cuts.map(({ name }) => name);
  const jobs = [...cuts, ...waiting.map((run) => planModelRun(run, needs)), ...pools];

  const save = inTurn(() =>
    writeResults(
      out,
      grid.heading,
      runs.flatMap((run) => results.get(run) ?? []),
      grid.crossValidation && pools.flatMap((pool) => pooled.get(pool) ?? []),
    ),
  );

  async function onEnd(job: PlannedJob, outcome: Outcome): Promise<void> {
    const error = outcome.status === "failed" ? outcome.error : undefined;
    const run = waiting.find((one) => one === job.input);
    const pool = pools.find((one) => one === job);
    if (run) {
      if (error === undefined) await noteRelease(run);
      const result = await resultOf(run, out, error);
      results.set(run, result);
      options.onResult?.(run, result, runs.length - results.size);
    } else if (error !== undefined) options.onNotice?.(`${job.label}: failed: ${error}`);
    else if (pool) pooled.set(pool, await pooledResultOf(pool, out));
    await save();
  }

  await withRunner(options, waiting.length, async (runner) => {
    for (const twins of describeTwins(grid)) options.onNotice?.(twins);
    options.onNotice?.(`${waiting.length} of ${runs.length} jobs to run.`);
    await save();
    await runJobs(jobs, runner, { ...options, onEnd });
  });
  return save();
}

/** Runs the jobs that are not done, and keeps experiment.json up to date. A stopped job has no result yet. */
export function runExperiment(grid: Grid, options: ExperimentOptions): Promise<Results> {
  return withLock(options.out, RUNNING_JOBS, () => runGrid(grid, options));
}
