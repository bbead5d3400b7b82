import { availableParallelism, totalmem } from "node:os";
import { extname } from "node:path";
import { visibleGpus } from "@referent/backend-gpu/node";
import type { BackendOptions, Progress } from "referent/node";
import { failure, type Outcome, type Runner, type Watcher } from "./job.ts";
import type { Work } from "./work.ts";

export type Compute = Pick<BackendOptions, "backend" | "threads" | "requireGpu">;
export type Request = { job: Work; compute: Compute };
export type Reply = { notice: string } | { progress: Progress } | { fraction: number } | { outcome: Outcome };

export interface LocalOptions extends Compute {
  /** How many jobs run at once. */
  jobs?: number;
}

const CHILD = new URL(`./child${extname(import.meta.url)}`, import.meta.url);
const BYTES_A_JOB = 2 * 2 ** 30;

const wantsGpu = ({ backend, requireGpu }: Compute): boolean =>
  requireGpu === true || backend === "tensorflow";

/** The GPUs to share among jobs, as CUDA_VISIBLE_DEVICES names them. */
export const gpusFor = (compute: Compute): string[] =>
  wantsGpu(compute) ? visibleGpus().map(({ id }) => id) : [];

/**
 * By default a job a core, as far as memory goes, or with TensorFlow a job a GPU.
 * With less work than that, each job gets more threads.
 */
export function shareCores(options: LocalOptions, waiting = Infinity): { jobs: number; threads: number } {
  const { jobs, threads } = options;
  const cores = availableParallelism();
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const places = wantsGpu(options) ? gpusFor(options).length : cores / (threads ?? 1);
  const wanted = jobs ?? Math.min(places, memory / BYTES_A_JOB);
  const atOnce = Math.max(1, Math.floor(Math.min(wanted, waiting)));
  return { jobs: atOnce, threads: threads ?? Math.max(1, Math.floor(cores / atOnce)) };
}

/**
 * A process for each job, so that one which crashes or runs out of memory takes no other with it. Closing the channel
 * tells it to save and leave. A signal would not do, since Windows ends a process without telling it.
 */
async function runInChild(job: Work, compute: Compute, watcher: Watcher, gpu?: string): Promise<Outcome> {
  const { signal, onNotice, onProgress, onFraction } = watcher;
  // It is slow to load, and a command that only shows results has no use for it.
  const { execaNode } = await import("execa");
  if (signal?.aborted) return { status: "stopped" };
  const child = execaNode(CHILD, {
    ipcInput: { job, compute } satisfies Request,
    env: gpu === undefined ? {} : { CUDA_VISIBLE_DEVICES: gpu },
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
    else if ("fraction" in reply) onFraction?.(reply.fraction);
    else outcome = reply.outcome;
  }
  const ended = await child;
  signal?.removeEventListener("abort", stop);
  if (outcome && outcome.status !== "stopped") return outcome;
  if (signal?.aborted) return { status: "stopped" };
  const ending = ended.signal ?? ended.code ?? `exit code ${ended.exitCode}`;
  return failure(`its process ended early (${ending}). If memory ran out, lower --jobs.`);
}

export function localRunner(options: LocalOptions, waiting?: number): Runner<Work> {
  const { jobs, threads } = shareCores(options, waiting);
  const { backend, requireGpu } = options;
  const gpus = gpusFor(options);
  // Each slot has its GPU, which goes back here when its job ends.
  const free = Array.from({ length: jobs }, (_, slot): string | undefined => gpus[slot % gpus.length]);
  return {
    slots: jobs,
    async run(job, watcher) {
      const gpu = free.shift();
      try {
        return await runInChild(job, { backend, threads, requireGpu }, watcher, gpu);
      } finally {
        free.push(gpu);
      }
    },
    close: async () => {},
  };
}
