import type { DispatchOptions } from "@referent/experiments/node";
import { type Command, Option } from "commander";
import type { Progress } from "referent/node";
import { withBackendOptions } from "./backend-options.ts";
import { type JsonOption, positiveInteger, positiveNumber } from "./command.ts";
import { interruption } from "./interruption.ts";
import { progressBar } from "./progress-bar.ts";
import { type SetOption, setOption } from "./set-option.ts";

export interface JobsOptions
  extends JsonOption,
    SetOption,
    Pick<DispatchOptions, "jobs" | "queue" | "backend" | "threads" | "requireGpu"> {
  out?: string;
  dryRun?: boolean;
}

/** The options that `experiment` and `search` share. */
export function withJobOptions(command: Command): Command {
  return withBackendOptions(
    command
      .option("--train <file>", "training examples, in place of the file's")
      .option("--valid <file>", "validation examples, in place of the file's")
      .option("--vectors <file>", "word vectors to start from")
      .addOption(setOption("change a config key in every job"))
      .option("--minutes <number>", "a time budget for each job", positiveNumber)
      .option(
        "--out <folder>",
        "where the results go, and work resumes (default: in runs/, by the file's name)",
      )
      .option("--dry-run", "list the jobs, and run none")
      .option("--jobs <count>", "how many run at once (default: one a core, or a GPU)", positiveInteger)
      .addOption(
        new Option("--queue <address>", "hand the jobs to `referent worker`, through redis://…")
          .env("REFERENT_QUEUE")
          .conflicts(["backend", "threads", "requireGpu"]),
      ),
  );
}

type JobsWatcher = Required<Pick<DispatchOptions, "signal" | "onNotice" | "onProgress">>;

/** A job that has sent nothing for this long gives up the bar to another. */
const SILENCE_MS = 3_000;

/** Runs `body` under a progress bar, which follows one job at a time. */
export async function watchJobs<T>(body: (watcher: JobsWatcher) => Promise<T>): Promise<T> {
  const bar = progressBar();
  const signal = interruption();
  let followed = { label: "", heard: -Infinity };
  function onProgress(label: string, progress: Progress): void {
    const heard = performance.now();
    if (label !== followed.label && heard - followed.heard < SILENCE_MS) return;
    if (label !== followed.label) bar.note(`${label}: training`);
    followed = { label, heard };
    bar.update(progress);
  }
  try {
    return await body({ signal, onNotice: bar.note, onProgress });
  } finally {
    bar.clear();
    if (signal.aborted) {
      bar.note("Stopped. Give the same command to go on.");
      process.exitCode = 130;
    }
  }
}
