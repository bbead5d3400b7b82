import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { outputTaken, withLock, writeJson } from "@referent/common/node";
import {
  RESULTS_FILE,
  RESULTS_FORMAT_VERSION,
  type Results,
  type RunResult,
  readStored,
  resultsSchema,
  scoresSchema,
} from "@referent/report/node";
import { type DispatchOptions, dispatch, inTurn, openRunner } from "../jobs/dispatch.ts";
import { isDone } from "../jobs/run-job.ts";
import { RUNNING_JOBS, readEarlier } from "../stored.ts";
import { type Grid, type GridJob, type Heading, planGrid } from "./plan.ts";

export interface ExperimentOptions extends DispatchOptions {
  out: string;
  onResult?(job: GridJob, result: RunResult, left: number): void;
}

/** What a job left in its folder, or else the `error` that ended it. */
export async function resultOf(job: GridJob, out: string, error?: string): Promise<RunResult> {
  const { variant, preset, seed, fold } = job;
  const from = (path: string): string => relative(out, path).replaceAll(sep, "/");
  // Examples beside the folder are likely to move with it, and others are not.
  const near = (path: string): string =>
    /^\.\.\/\.\.\//.test(from(path)) || isAbsolute(from(path)) ? path : from(path);
  const evaluations: RunResult["evaluations"] = {};
  for (const { split, examples, predictions, scores } of error === undefined ? job.evaluations : []) {
    evaluations[split] = {
      examples: near(examples),
      predictions: from(predictions),
      scores: await readStored(scores, scoresSchema),
    };
  }
  const status = error === undefined ? "finished" : "failed";
  return { variant, preset, seed, fold, status, error, folder: from(job.folder), evaluations };
}

export async function writeResults(out: string, heading: Heading, runs: RunResult[]): Promise<Results> {
  const results: Results = { formatVersion: RESULTS_FORMAT_VERSION, ...heading, runs };
  await writeJson(join(out, RESULTS_FILE), results, { overwrite: true });
  return results;
}

/** The jobs of a grid, and whether each is done. It changes nothing. */
export async function previewExperiment(grid: Grid, out: string): Promise<{ job: GridJob; done: boolean }[]> {
  const earlier = await readEarlier(out, RESULTS_FILE, resultsSchema);
  if (earlier && earlier.name !== grid.heading.name)
    throw outputTaken(out, `the experiment "${earlier.name}"`);
  return Promise.all(planGrid(grid, resolve(out)).map(async (job) => ({ job, done: await isDone(job) })));
}

/** A word on each variant that repeats an earlier one's config, as when `--set` overrides what told them apart. */
function describeTwins({ variants }: Grid): string[] {
  return variants.flatMap(({ name, config }, i) => {
    const twin = variants.slice(0, i).find((other) => isDeepStrictEqual(other.config, config));
    return twin ? `The variants ${twin.name} and ${name} have the same config, so they cannot differ.` : [];
  });
}

async function runJobs(grid: Grid, options: ExperimentOptions): Promise<Results> {
  const out = resolve(options.out);
  const jobs = await previewExperiment(grid, options.out);
  const waiting = jobs.filter(({ done }) => !done).map(({ job }) => job);
  const results = new Map<GridJob, RunResult>();
  for (const { job, done } of jobs) if (done) results.set(job, await resultOf(job, out));
  const runs = (): RunResult[] => jobs.flatMap(({ job }) => results.get(job) ?? []);
  const save = inTurn(() => writeResults(out, grid.heading, runs()));

  const runner = await openRunner(options, waiting.length);
  try {
    for (const twins of describeTwins(grid)) options.onNotice?.(twins);
    options.onNotice?.(`${waiting.length} of ${jobs.length} jobs to run.`);
    await save();
    await dispatch(runner, options, async (run) => {
      const job = waiting.shift();
      if (!job) return false;
      const outcome = await run(job);
      if (outcome.status === "stopped") return false;
      const result = await resultOf(job, out, outcome.status === "failed" ? outcome.error : undefined);
      results.set(job, result);
      options.onResult?.(job, result, jobs.length - results.size);
      await save();
      return true;
    });
  } finally {
    await runner.close();
  }
  return save();
}

/** Runs the jobs that are not done, and keeps experiment.json up to date. A stopped job has no result yet. */
export function runExperiment(grid: Grid, options: ExperimentOptions): Promise<Results> {
  return withLock(options.out, RUNNING_JOBS, () => runJobs(grid, options));
}
