import { availableParallelism, totalmem } from "node:os";
import { extname } from "node:path";
import type { BackendOptions, Progress } from "referent/node";
import { failure, type Job, type Outcome, type Runner, type Watcher } from "./job.ts";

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

/**
 * A process for each job, so that one which crashes or runs out of memory takes no other with it. Closing the channel
 * tells it to save and leave. A signal would not do, since Windows ends a process without telling it.
 */
async function runInChild(job: Job, compute: Compute, watcher: Watcher): Promise<Outcome> {
  const { signal, onNotice, onProgress } = watcher;
  // It is slow to load, and a command that only shows results has no use for it.
  const { execaNode } = await import("execa");
  if (signal?.aborted) return { status: "stopped" };
  const child = execaNode(CHILD, {
    ipcInput: { job, compute } satisfies Request,
    serialization: "json",
    stdio: ["ignore", "ignore", "inherit"],
    buffer: false,
    cleanup: false,
    reject: false,
  });
  const stop = (): unknown => child.connected && child.disconnect();
  signal?.addEventListener("abort", stop);
  let outcome: Outcome | undefined;
  for await (const reply of child.getEachMessage() as AsyncIterable<Reply>) {
    if ("notice" in reply) onNotice?.(reply.notice);
    else if ("progress" in reply) onProgress?.(reply.progress);
    else outcome = reply.outcome;
  }
  const ended = await child;
  signal?.removeEventListener("abort", stop);
  if (outcome && outcome.status !== "stopped") return outcome;
  if (signal?.aborted) return { status: "stopped" };
  const ending = ended.signal ?? ended.code ?? `exit code ${ended.exitCode}`;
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
