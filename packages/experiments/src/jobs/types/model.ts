import { basename, join } from "node:path";
import type { Job } from "../job.ts";
import { call, type JobType, type PlannedJob } from "../planned-job.ts";
import evaluation from "./evaluate.ts";
import training from "./train.ts";

/** Trains and then evaluates. This is the work that is given a process of its own, or goes to the queue. */
const modelRun: JobType<Job> = {
  module: import.meta.url,
  async run(job, context) {
    await training.run(job, context);
    await evaluation.run(job, context);
  },
};

/** @public A job finds its type by this module's address. */
export default modelRun;

export const isModelRun = (job: PlannedJob): job is PlannedJob<Job> => job.type === modelRun;

/** A run folder's name ends in the hash of all that decides its model. */
export function planModelRun(job: Job, needs: string[] = []): PlannedJob {
  const name = basename(job.folder);
  return {
    ...call(modelRun, job),
    name,
    label: job.label,
    key: name,
    needs,
    outputs: [join(job.folder, "**")],
  };
}
