import { setMaxListeners } from "node:events";
import type { Progress } from "referent/node";
import type { Outcome, Runner, Watcher } from "./job.ts";
import { type LocalOptions, localRunner } from "./local.ts";
import { inheritedFailure, type PlannedJob, perform } from "./planned-job.ts";
import { isAnalysis } from "./types/analysis.ts";
import { isModelRun } from "./types/model.ts";
import type { Work } from "./work.ts";

export interface DispatchOptions extends LocalOptions {
  /** A `redis://` address. Without one, jobs run in local processes. */
  queue?: string;
  /** Runs the jobs, in place of either. */
  runner?: Runner;
  /** Aborting leaves every job ready to resume. */
  signal?: AbortSignal;
  onNotice?(message: string): void;
  onProgress?(label: string, progress: Progress): void;
}

export interface RunOptions extends DispatchOptions {
  /** Awaited as each job finishes, is pruned or fails. */
  onEnd?(job: PlannedJob, outcome: Outcome): Promise<void>;
  onFraction?(job: PlannedJob, fraction: number): void;
  /** Whether texts go to the runner too. Otherwise they share this process, which loads the models once. */
  textsApart?: boolean;
}

async function openRunner(options: DispatchOptions, models: number): Promise<Runner> {
  if (options.runner) return options.runner;
  if (options.queue === undefined) return localRunner(options, models);
  const { queueRunner } = await import("./queue.ts");
  return queueRunner(options.queue, options.jobs ?? models, options.onNotice);
}

/** Opens the place where models are trained, sized for `models` of them, for as long as `body` takes. */
export async function withRunner<T>(
  options: DispatchOptions,
  models: number,
  body: (runner: Runner) => Promise<T>,
): Promise<T> {
  const runner = await openRunner(options, models);
  try {
    return await body(runner);
  } finally {
    await runner.close();
  }
}

/**
 * Runs jobs in their order, as many at once as the runner has slots. Models go to the runner, and the light work
 * around them is done in this process. A job is taken only when a slot is free, so a search can plan each trial
 * from those before it. If anything throws, the jobs under way are stopped and saved first.
 */
export async function runJobs(
  jobs: Iterable<PlannedJob> | AsyncIterable<PlannedJob>,
  runner: Runner,
  {
    signal: interrupt,
    textsApart,
    backend,
    threads,
    requireGpu,
    onNotice,
    onProgress,
    onFraction,
    onEnd,
  }: RunOptions = {},
): Promise<void> {
  const broken = new AbortController();
  const signal = AbortSignal.any([broken.signal, ...(interrupt ? [interrupt] : [])]);
  setMaxListeners(0, signal);
  const waiting = Symbol.asyncIterator in jobs ? jobs[Symbol.asyncIterator]() : jobs[Symbol.iterator]();
  const started = new Map<string, Promise<Outcome>>();

  async function run(job: PlannedJob): Promise<Outcome> {
    // A job that is needed and not listed was done earlier.
    const needed = await Promise.all(job.needs.map((name) => started.get(name)));
    if (needed.some((outcome) => outcome?.status === "stopped")) return { status: "stopped" };
    const errors = needed.map((outcome) => (outcome?.status === "failed" ? outcome.error : undefined));
    const watcher: Watcher = {
      signal,
      onNotice: (message) => onNotice?.(`${job.label}: ${message}`),
      onProgress: (progress) => onProgress?.(job.label, progress),
      onFraction: (fraction) => onFraction?.(job, fraction),
    };
    if (isModelRun(job)) return inheritedFailure(errors) ?? runner.run(job.input, watcher);
    if (isAnalysis(job) && textsApart) return (runner as Runner<Work>).run(job.input, watcher);
    return perform(job, { ...watcher, backend, threads, requireGpu, errors });
  }

  async function fillSlot(): Promise<void> {
    while (!signal.aborted) {
      const { done, value: job } = await waiting.next();
      if (done) return;
      const running = run(job);
      started.set(job.name, running);
      const outcome = await running;
      if (outcome.status === "stopped") return;
      await onEnd?.(job, outcome);
    }
  }

  const slots = Array.from({ length: runner.slots }, () => fillSlot().catch((error) => broken.abort(error)));
  await Promise.all(slots);
  broken.signal.throwIfAborted();
}

/** Makes calls of `write` take turns, so that an older state never lands on top of a newer one. */
export function inTurn<T>(write: () => Promise<T>): () => Promise<T> {
  let last: Promise<T> | undefined;
  return () => {
    last = last ? last.then(write) : write();
    return last;
  };
}
