import { setTimeout } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Progress } from "referent/node";
import { failure, type Job, keyOf, type Outcome, type Runner, type Watcher } from "./job.ts";
import { connect, notShared, parseAddress, QUEUE_NAME, queueFault } from "./redis.ts";
import { isDone } from "./run-job.ts";

const POLL_MS = 500;
/** About ten seconds, which lets a server restart. */
const RECONNECTIONS = 20;
/** Results live in the shared folder, so the queue's own record only has to last until it is read. */
const KEPT = { age: 24 * 3600 };

/** A network file system may take a minute to show what another machine wrote. */
const VISIBLE_MS = 75_000;

async function onceVisible(job: Job, { signal }: Watcher): Promise<Outcome> {
  for (let waited = 0; waited < VISIBLE_MS; waited += POLL_MS) {
    if (await isDone(job)) return { status: "finished" };
    if (signal?.aborted) return { status: "stopped" };
    await setTimeout(POLL_MS);
  }
  return failure(notShared(job.folder));
}

/** Polls, where events could be missed across a lost connection. A server that has forgotten the job is told again. */
async function follow(queue: Queue<Job, Outcome>, job: Job, watcher: Watcher): Promise<Outcome> {
  // The queue holds one job to an id, so a command that is given again joins the jobs that it left.
  const jobId = `job-${keyOf([job.folder, job.evaluations])}`;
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
): Promise<Runner> {
  const address = parseAddress(text);
  const connection = await connect(address, RECONNECTIONS);
  const queue = new Queue<Job, Outcome>(QUEUE_NAME, { connection });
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
