import type { DispatchOptions } from "@referent/experiments/node";
import { type Command, Option } from "commander";
import { withBackendOptions } from "../backend-options.ts";
import { command, type JsonOption, notice, positiveInteger, print } from "../command.ts";
import { interruption } from "../interruption.ts";

type Options = JsonOption &
  Pick<DispatchOptions, "jobs" | "backend" | "threads" | "requireGpu"> & { queue: string };

export const worker: Command = withBackendOptions(
  command(
    "worker",
    "run the jobs that `experiment`, `search` and `analyse` put in a queue, until stopped",
    "worker --queue redis://localhost:6379",
    "worker --queue redis://queue.example:6379 --jobs 4 --threads 2",
  )
    .addOption(
      new Option("--queue <address>", "the redis:// address of Redis or Valkey")
        .env("REFERENT_QUEUE")
        .makeOptionMandatory(),
    )
    .option(
      "--jobs <count>",
      "how many to run at once, sharing the cores (default: 1, or one a GPU)",
      positiveInteger,
    ),
).action(async (options: Options) => {
  const { work } = await import("@referent/experiments/node");
  const tally = await work({ ...options, signal: interruption(), onNotice: notice });
  const { finished, pruned, failed, stopped } = tally;
  print(
    options,
    tally,
    `Jobs: ${finished} finished, ${pruned} pruned, ${failed} failed, ${stopped} put back.`,
  );
});
