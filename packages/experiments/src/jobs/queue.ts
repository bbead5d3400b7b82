import { setTimeout } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Progress } from "referent/node";
import { failure, type Outcome, type Runner, type Watcher } from "./job.ts";
import { connect, notShared, parseAddress, QUEUE_NAME, queueFault } from "./redis.ts";
import { handlingOf, type Work } from "./work.ts";

const POLL_MS = 500;
/** About ten seconds, which lets a server restart. */
const RECONNECTIONS = 20;
/** Results live in the shared folder, so the queue's own record only has to last until it is read. */
const KEPT = { age: 24 * 3600 };

/** A network file system may take a minute to show what another machine wrote. */
const VISIBLE_MS = 75_000;

async function onceVisible(job: Work, { signal }: Watcher): Promise<Outcome> {
  for (let waited = 0; waited < VISIBLE_MS; waited += POLL_MS) {
    if (await handlingOf(job).isDone()) return { status: "finished" };
    if (signal?.aborted) return { status: "stopped" };
    await setTimeout(POLL_MS);
  }
  return failure(notShared(handlingOf(job).output));
}

/** Polls, where events could be missed across a lost connection. A server that has forgotten the job is told again. */
async function follow(queue: Queue<Work, Outcome>, job: Work, watcher: Watcher): Promise<Outcome> {
  const jobId = `job-${handlingOf(job).id}`;
  const earlier = await queue.getJob(jobId);
  if (earlier?.finishedOn) await earlier.remove();
  while (!watcher.signal?.aborted) {
    const { finishedOn, returnvalue, failedReason, progress } =
      (await queue.getJob(jobId)) ??
      (await queue.add(job.label, job, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT }));
    if (finishedOn && returnvalue?.status === "finished") return onceVisible(job, watcher);
    if (finishedOn) return returnvalue ?? failure(failedReason);
    if (progress) watcher.onProgress?.(progress as Progress);
    await setTimeout(POLL_MS);
  }
  return { status: "stopped" };
}

/** Hands jobs to `referent worker` processes, through BullMQ. */
export async function queueRunner(
  text: string,
  slots: number,
  onNotice?: (message: string) => void,
): Promise<Runner<Work>> {
  const address = parseAddress(text);
  const connection = await connect(address, RECONNECTIONS);
  const queue = new Queue<Work, Outcome>(QUEUE_NAME, { connection });
  // A fault that matters also fails a command, and is reported there.
  queue.on("error", () => {});
  const workers = await queue.getWorkersCount().catch(() => undefined);
  if (workers === 0) onNotice?.(`No worker is on ${address.shown} yet. Jobs wait for \`referent worker\`.`);
  return {
    slots: Math.max(1, slots),
    run: (job, watcher) =>
      follow(queue, job, watcher).catch((error) => Promise.reject(queueFault(address, error))),
    async close() {
      await queue.close();
      connection.disconnect();
    },
  };
}
