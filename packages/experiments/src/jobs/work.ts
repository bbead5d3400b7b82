// The kinds of work that leave this process, for a child or the queue, and what those need to know of each.
import { dirname } from "node:path";
import { refuseNewerFormat, validate } from "@referent/common";
import { tuneV8 } from "@referent/common/node";
import { useBackend } from "referent/node";
import { JOB_FORMAT_VERSION, type Job, jobSchema, keyOf, type Outcome } from "./job.ts";
import { call, type JobOptions, perform } from "./planned-job.ts";
import { isDone, runJob } from "./run-job.ts";
import analysis, { type AnalysisJob, analysisJobSchema } from "./types/analysis.ts";
import { isAnalysed } from "./types/analysis-result.ts";

/** A model to train and evaluate, or a text to analyse. */
export type Work = Job | AnalysisJob;

export interface Handling {
  /** Equal for the same work, so that a command which is given again joins what it left in the queue. */
  id: string;
  output: string;
  /** What a worker must be able to see. */
  shared: string[];
  isDone(): Promise<boolean>;
  /** Does what is left of it, in this process. */
  run(options: JobOptions): Promise<Outcome>;
}

export function handlingOf(work: Work): Handling {
  if (!("kind" in work)) {
    return {
      id: keyOf([work.folder, work.evaluations]),
      output: work.folder,
      shared: [work.train, work.valid, dirname(dirname(work.folder))],
      isDone: () => isDone(work),
      run: (options) => runJob(work, options),
    };
  }
  return {
    id: keyOf([work.result, work.key]),
    output: work.result,
    shared: [work.source, dirname(work.result)],
    // A result that may not be replaced is refused when the job runs.
    isDone: () => isAnalysed(work).catch(() => false),
    run({ backend, threads, requireGpu, ...watcher }) {
      tuneV8();
      useBackend({ backend, threads, requireGpu });
      return perform(call(analysis, work), { ...watcher, errors: [] });
    },
  };
}

export function parseWork(data: unknown): Work {
  refuseNewerFormat(data, JOB_FORMAT_VERSION, {});
  const schema = "kind" in Object(data) ? analysisJobSchema : jobSchema;
  return validate(schema, data, { code: "JOB_INVALID", remedy: "Use one release on every machine." });
}
