// What the runner and the script of each turbo task agree on.
import type { PlannedJob } from "@referent/experiments/jobs";
import type { Compute } from "@referent/experiments/node";

/** The name of the one task that each job's package has. */
export const TASK = "job";

/** What lies in a job's folder, which is a package of the workspace that turbo runs. */
export const JOB_FILES = {
  /** A `StoredJob`, with this machine's paths and options. It is not hashed. */
  job: "job.json",
  key: "key.txt",
  /** There from the job's start until it succeeds, so that even a killed job leaves it. */
  error: "error.txt",
};

export interface StoredJob extends Pick<PlannedJob, "label" | "input" | "needs"> {
  module: string;
  compute: Compute;
  /** Those to share among the jobs that run at once. */
  gpus: string[];
}

/** Starts a line of a job's output that holds a `Notice` as JSON. The rest is for the log. */
export const NOTICE = "» ";

export interface Notice {
  label: string;
  message: string;
  /** Other jobs may say the same, and once is enough. */
  warning?: boolean;
}
