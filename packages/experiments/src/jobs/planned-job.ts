import type { BackendOptions } from "referent/node";
import { failure, type Outcome, type Watcher } from "./job.ts";

export interface JobOptions extends Watcher, BackendOptions {
  /** Told what other jobs are likely to say too, such as which back end is in use. By default, `onNotice`. */
  onWarning?(message: string): void;
}

export interface JobContext extends JobOptions {
  /** For each job that this one needs, the error that ended it, if any. */
  errors: (string | undefined)[];
}

/** A kind of work. It is the default export of `module`, which is how another process finds it. */
export interface JobType<Input> {
  /** Its `import.meta.url`. */
  module: string;
  /** It runs even if a job that it needs has failed, as a report does. */
  despiteFailures?: boolean;
  run(input: Input, context: JobContext): Promise<void>;
}

export interface Call<Input = unknown> {
  type: JobType<Input>;
  /** Plain JSON, with absolute paths. */
  input: Input;
}

/** Pairs a kind of work with an input that fits it. */
export const call = <Input>(type: JobType<Input>, input: Input): Call<Input> => ({ type, input });

/** What every planner makes a list of, and every runner takes. A job comes after those that it needs. */
export interface PlannedJob<Input = unknown> extends Call<Input> {
  /** Unique in its list, and safe as a folder's name. */
  name: string;
  /** For messages. */
  label: string;
  /** A hash of all that decides its outputs. */
  key: string;
  /** The names of the jobs whose outputs it reads. */
  needs: string[];
  /** The files that it makes. A path may end in a pattern. */
  outputs: string[];
}

/** The first error among the jobs that a job needs, which becomes its own. */
export function inheritedFailure(errors: JobContext["errors"]): Outcome | undefined {
  const error = errors.find((one) => one !== undefined);
  return error === undefined ? undefined : { status: "failed", error };
}

/** Makes a call in this process. One that runs despite failures still counts as failed, so no cache keeps it. */
export async function perform({ type, input }: Call, context: JobContext): Promise<Outcome> {
  const inherited = inheritedFailure(context.errors);
  try {
    if (!inherited || type.despiteFailures) await type.run(input, context);
    return inherited ?? { status: "finished" };
  } catch (error) {
    return context.signal?.aborted ? { status: "stopped" } : failure(error);
  }
}
