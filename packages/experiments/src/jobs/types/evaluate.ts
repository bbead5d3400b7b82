import type { Job } from "../job.ts";
import type { JobType } from "../planned-job.ts";
import { evaluateJob } from "../run-job.ts";

/** Writes a trained model's predictions and scores on each split. */
const evaluation: JobType<Job> = { module: import.meta.url, run: evaluateJob };

export default evaluation;
