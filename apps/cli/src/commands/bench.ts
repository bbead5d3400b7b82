import type { BenchOptions } from "referent/node";
import { withBackendOptions } from "../backend-options.ts";
import { command, type JsonOption, notice, positiveNumber, print } from "../command.ts";
import { count, table } from "../format.ts";

export const bench = withBackendOptions(
  command(
    "bench",
    "time the training step",
    "bench",
    "bench reader-80 reader-1500-l1 --backend wasm --threads 2",
  )
    .argument(
      "[workload...]",
      "ranker, reader-N or reader-N-l1 for N tokens, or encoder-{6x384,12x768}-{infer,train} (default: reader-80 reader-450 ranker)",
    )
    .option("--seconds <number>", "the least time to spend on each", positiveNumber, 5),
).action(async (workloads: string[], options: JsonOption & BenchOptions) => {
  const referent = await import("referent/node");
  const result = await referent.bench({ ...options, workloads, onNotice: notice });
  const rows = Object.entries(result.examplesPerSecond).map(([name, speed]) => [
    name,
    count(speed),
    count(result.tokensPerSecond[name]),
  ]);
  print(options, result, [
    ...table([["Workload", "Examples/s", "Tokens/s"], ...rows]),
    `Back end ${result.backend}, threads ${result.threads}, peak memory ${count(result.peakMegabytes)} MB`,
  ]);
});
