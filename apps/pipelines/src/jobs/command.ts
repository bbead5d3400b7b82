import { rm } from "node:fs/promises";
import { writeAtomic } from "@referent/common/node";
import type { JobContext, JobType } from "@referent/experiments/jobs";
import { referent } from "./referent.ts";

export interface Command {
  command: string;
  /** Its subcommand, paths and flags, which are passed on unread. */
  args: string[];
  folder: string;
  /** `folder`, or a file in it. */
  output: string;
  /** Gets what the command printed. */
  log: string;
}

function flagsFor(
  { command, args, output }: Command,
  { backend, threads, requireGpu }: JobContext,
): string[] {
  // What the recipe pins, it keeps.
  const computing = Object.entries({ backend, threads }).flatMap(([name, value]) =>
    value === undefined || args.includes(`--${name}`) ? [] : [`--${name}`, String(value)],
  );
  if (requireGpu) computing.push("--require-gpu");
  if (command === "evaluate") return ["--predictions", output, "--json", ...computing];
  return ["--out", output, ...(command === "train" ? ["--resume", ...computing] : [])];
}

/** Runs a command of `referent`. Only training goes on from what it left. */
const commandLine: JobType<Command> = {
  module: import.meta.url,
  async run(input, context) {
    const { command, args, folder, log } = input;
    if (command !== "train") await rm(folder, { recursive: true, force: true });
    const { text } = await referent([command, ...args, ...flagsFor(input, context)], context);
    await writeAtomic(log, text, { overwrite: true });
    if (command !== "evaluate") context.onNotice?.(text.trimEnd());
  },
};

export default commandLine;
