import type { Job } from "../job.ts";
import type { JobType } from "../planned-job.ts";
import { trainJob } from "../run-job.ts";

/** Trains a model, or goes on from its checkpoint. */
const training: JobType<Job> = {
  module: import.meta.url,
  async run(job, context) {
    if ((await trainJob(job, context)) === "stopped") throw context.signal?.reason;
    context.onNotice?.("done");
  },
};

export default training;
