import { once } from "node:events";
import { existsSync } from "node:fs";
import { type Job as QueuedJob, WaitingError, Worker } from "bullmq";
import type { Outcome } from "./job.ts";
import { gpusFor, type LocalOptions, localRunner } from "./local.ts";
import { connect, notShared, parseAddress, QUEUE_NAME, queueFault } from "./redis.ts";
import { handlingOf, parseWork, type Work } from "./work.ts";

export interface WorkerOptions extends LocalOptions {
  queue: string;
  /** Aborting saves the jobs in hand, and puts them back in the queue. */
  signal: AbortSignal;
  onNotice?(message: string): void;
}

export type Tally = Record<Outcome["status"], number>;

/** A job whose worker falls silent is handed on after about 20 seconds, and fails when it has lost four. */
const TAKE_OVER = { lockDuration: 15_000, stalledInterval: 5_000, maxStalledCount: 3 };

function readJob(data: unknown): Work {
  const job = parseWork(data);
  const missing = handlingOf(job).shared.find((path) => !existsSync(path));
  if (missing === undefined) return job;
  throw notShared(missing);
}

/** Takes jobs from a queue until `signal` aborts. */
export async function work(options: WorkerOptions): Promise<Tally> {
  const { signal, onNotice } = options;
  const queue = parseAddress(options.queue);
  const connection = await connect(queue, null);
  const runner = localRunner({ ...options, jobs: options.jobs ?? Math.max(1, gpusFor(options).length) });
  const tally: Tally = { finished: 0, pruned: 0, failed: 0, stopped: 0 };
  const inHand = new Set<Promise<Outcome>>();

  async function take(queued: QueuedJob, token?: string): Promise<Outcome> {
    const say = (message: string): void => onNotice?.(`${queued.name}: ${message}`);
    const job = readJob(queued.data);
    say("started");
    const running = runner.run(job, {
      signal,
      onNotice: say,
      onProgress: (progress) =>
        connection.status === "ready" && queued.updateProgress(progress).catch(() => {}),
    });
    inHand.add(running);
    const outcome = await running;
    inHand.delete(running);
    tally[outcome.status]++;
    say(outcome.status === "failed" ? `failed: ${outcome.error}` : outcome.status);
    if (outcome.status !== "stopped") return outcome;
    await queued.moveToWait(token);
    throw new WaitingError();
  }

  const worker = new Worker(QUEUE_NAME, take, { connection, concurrency: runner.slots, ...TAKE_OVER });
  worker.on("failed", (queued, error) => onNotice?.(`${queued?.name}: failed: ${error.message}`));
  let lastFault: string | undefined;
  worker.on("error", (error) => {
    const { cause } = queueFault(queue, error).fault;
    if (cause !== lastFault) onNotice?.(`Trying again: ${cause}`);
    lastFault = cause;
  });
  onNotice?.(`Taking jobs from ${queue.shown}, ${runner.slots} at a time.`);

  if (!signal.aborted) await once(signal, "abort");
  // An orderly close would wait for ever for a server that has gone.
  await Promise.all([worker.close(connection.status !== "ready"), ...inHand]);
  connection.disconnect();
  return tally;
}
