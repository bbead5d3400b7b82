import { availableParallelism, totalmem } from "node:os";
import { extname } from "node:path";
import type { BackendOptions, Progress } from "referent/node";
import { failure, type Job, type Outcome, type Runner, type Watcher } from "./job.ts";
import { runChild } from "./run-child.ts";

export type Compute = Pick<BackendOptions, "backend" | "threads">;
export type Request = { job: Job; compute: Compute };
export type Reply = { notice: string } | { progress: Progress } | { outcome: Outcome };

export interface LocalOptions extends Compute {
  /** How many jobs run at once. */
  jobs?: number;
}

const CHILD = new URL(`./child${extname(import.meta.url)}`, import.meta.url);
const BYTES_A_JOB = 2 * 2 ** 30;

/** By default a job a core, as far as memory goes. With less work than that, each job gets more threads. */
export function shareCores(
  { jobs, threads }: LocalOptions,
  waiting = Infinity,
): { jobs: number; threads: number } {
  const cores = availableParallelism();
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const wanted = jobs ?? Math.min(cores / (threads ?? 1), memory / BYTES_A_JOB);
  const atOnce = Math.max(1, Math.floor(Math.min(wanted, waiting)));
  return { jobs: atOnce, threads: threads ?? Math.max(1, Math.floor(cores / atOnce)) };
}

/** A process for each job, so that one which crashes or runs out of memory takes no other with it. */
async function runInChild(job: Job, compute: Compute, watcher: Watcher): Promise<Outcome> {
  const { signal, onNotice, onProgress } = watcher;
  if (signal?.aborted) return { status: "stopped" };
  let outcome: Outcome | undefined;
  const { ending } = await runChild<Reply>(CHILD, {
    request: { job, compute } satisfies Request,
    signal,
    stderr: "inherit",
    onReply(reply) {
      if ("notice" in reply) onNotice?.(reply.notice);
      else if ("progress" in reply) onProgress?.(reply.progress);
      else outcome = reply.outcome;
    },
  });
  if (outcome && outcome.status !== "stopped") return outcome;
  if (signal?.aborted) return { status: "stopped" };
  return failure(`its process ended early (${ending}). If memory ran out, lower --jobs.`);
}

export function localRunner(options: LocalOptions, waiting?: number): Runner {
  const { jobs, threads } = shareCores(options, waiting);
  return {
    slots: jobs,
    run: (job, watcher) => runInChild(job, { backend: options.backend, threads }, watcher),
    close: async () => {},
  };
}
