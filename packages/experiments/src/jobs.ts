// What it takes to define a kind of job and to perform one. It loads no model, so a job's process starts fast.
export { keyOf } from "./jobs/job.ts";
export {
  type Call,
  call,
  type JobContext,
  type JobType,
  type PlannedJob,
  perform,
} from "./jobs/planned-job.ts";
