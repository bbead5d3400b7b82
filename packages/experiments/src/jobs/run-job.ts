import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ReferentError } from "@referent/common";
import { writeJson } from "@referent/common/node";
import type { Config } from "referent/node";
import { evaluate, RUN_FILES, readMetrics, readRun, train } from "referent/node";
import { type Evaluation, failure, type Job, type Outcome } from "./job.ts";
import type { JobOptions } from "./planned-job.ts";

const LOCK_POLL_MS = 2_000;

export async function isTrained({ folder }: Job): Promise<boolean> {
  return existsSync(join(folder, RUN_FILES.record)) && (await readRun(folder)).status === "finished";
}

const isEvaluated = ({ predictions, scores }: Evaluation): boolean => [predictions, scores].every(existsSync);

/** A damaged run counts as not done, so that running it reports the damage as its failure. */
export async function isDone(job: Job): Promise<boolean> {
  return job.evaluations.every(isEvaluated) && isTrained(job).catch(() => false);
}

/** A run's validation scores so far, in order. */
export async function readCurve(folder: string): Promise<number[]> {
  return (await readMetrics(folder)).flatMap(({ validation }) => validation ?? []);
}

async function trainOnce(job: Job, options: JobOptions): Promise<"finished" | "pruned" | "stopped"> {
  if (await isTrained(job)) return "finished";
  const curve = await readCurve(job.folder);
  const hopeless = new AbortController();
  const { status } = await train({
    ...job,
    ...options,
    config: job.config as Config,
    out: job.folder,
    resume: true,
    onNotice: options.onWarning ?? options.onNotice,
    signal: AbortSignal.any([hopeless.signal, ...(options.signal ? [options.signal] : [])]),
    onStart: ({ step }) => step > 0 && options.onNotice?.(`resuming at step ${step}`),
    onMetric({ validation }) {
      if (validation === undefined) return;
      const hurdle = job.hurdles?.[curve.push(validation) - 1];
      if (hurdle !== undefined && Math.max(...curve) < hurdle) hopeless.abort();
    },
  });
  if (status === "finished") return status;
  return hopeless.signal.aborted ? "pruned" : "stopped";
}

/**
 * Trains, or resumes, or does nothing if the run is finished. It waits for a locked folder,
 * since a job that is taken over from a lost worker can arrive before that worker's lock has lapsed.
 */
export async function trainJob(job: Job, options: JobOptions): Promise<"finished" | "pruned" | "stopped"> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await trainOnce(job, options);
    } catch (error) {
      if (!(error instanceof ReferentError) || error.code !== "RUN_LOCKED") throw error;
      if (attempt === 1) options.onNotice?.(`waiting: ${error.message}`);
      await setTimeout(LOCK_POLL_MS, undefined, { signal: options.signal });
    }
  }
}

export async function evaluateJob({ folder, evaluations }: Job, options: JobOptions): Promise<void> {
  for (const { examples, predictions, scores } of evaluations.filter((one) => !isEvaluated(one))) {
    options.signal?.throwIfAborted();
    const result = await evaluate({
      ...options,
      onNotice: options.onWarning ?? options.onNotice,
      model: folder,
      examples,
      predictions,
      overwrite: true,
    });
    await writeJson(scores, result, { overwrite: true });
  }
}

/** Does what is left of a job, in this process. */
export async function runJob(job: Job, options: JobOptions = {}): Promise<Outcome> {
  try {
    const status = await trainJob(job, options);
    if (status === "finished") await evaluateJob(job, options);
    return { status };
  } catch (error) {
    return options.signal?.aborted ? { status: "stopped" } : failure(error);
  }
}
