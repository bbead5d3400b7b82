import { setMaxListeners } from "node:events";
import type { Progress } from "referent/node";
import type { Job, Outcome, Runner } from "./job.ts";
import { type LocalOptions, localRunner } from "./local.ts";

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

export type RunJob = (job: Job) => Promise<Outcome>;

export async function openRunner(options: DispatchOptions, waiting: number): Promise<Runner> {
  if (options.runner) return options.runner;
  if (options.queue === undefined) return localRunner(options, waiting);
  const { queueRunner } = await import("./queue.ts");
  return queueRunner(options.queue, options.jobs ?? waiting, options.onNotice);
}

/**
 * Calls `turn` again and again in each of the runner's slots, until it says that no work is left.
 * If one turn throws, the jobs of the others are stopped and saved first.
 */
export async function dispatch(
  runner: Runner,
  { signal: interrupt, onNotice, onProgress }: DispatchOptions,
  turn: (run: RunJob) => Promise<boolean>,
): Promise<void> {
  const broken = new AbortController();
  const signal = AbortSignal.any([broken.signal, ...(interrupt ? [interrupt] : [])]);
  setMaxListeners(0, signal);
  const run: RunJob = (job) =>
    runner.run(job, {
      signal,
      onNotice: (message) => onNotice?.(`${job.label}: ${message}`),
      onProgress: (progress) => onProgress?.(job.label, progress),
    });
  async function slot(): Promise<void> {
    while (!signal.aborted && (await turn(run)));
  }
  await Promise.all(Array.from({ length: runner.slots }, () => slot().catch((error) => broken.abort(error))));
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
