import { suggest } from "@referent/common";
import { Command, InvalidArgumentError, Option } from "commander";
import {
  backendOption,
  count,
  describeTotals,
  exitCodeFor,
  notice,
  parseWords,
  print,
  requireGpuOption,
} from "./command-line.ts";
import { type PipelineOptions, type PipelineResult, runPipeline } from "./pipeline.ts";
import { TASKS } from "./plan.ts";
import { EXPERIMENT_NAMES, type ExperimentName } from "./scale.ts";

export interface Arguments extends PipelineOptions {
  json?: boolean;
}

function experimentNames(text: string): ExperimentName[] {
  return text.split(",").map((word) => {
    const name = EXPERIMENT_NAMES.find((known) => known === word.trim());
    if (name) return name;
    throw new InvalidArgumentError(suggest(word, EXPERIMENT_NAMES));
  });
}

function parseArguments(args: string[]): Arguments {
  const program = new Command("pnpm start")
    .description(
      "Run the papers' four experiments, from corpora to a report. A second run redoes only what changed.",
    )
    .argument("[data]", "a folder of corpora (default: the built-in, model-written sample)")
    .option(
      "--scale <name|file>",
      "sample, quick, laptop, paper or a YAML file (default: quick, or sample without data)",
    )
    .option("--only <experiments>", `some of ${EXPERIMENT_NAMES.join(",")}`, experimentNames)
    .addOption(new Option("--until <task>", "the last task to run").choices(TASKS))
    .option("--out <folder>", "where results and the cache go (default: runs/SCALE in the repository)")
    .option("--dry-run", "list the tasks, and whether each is cached")
    .option("--jobs <count>", "how many tasks run at once (default: one a core)", count)
    .option("--threads <count>", "for each of them", count)
    .addOption(backendOption())
    .addOption(requireGpuOption())
    .option("--json", "print one JSON object and nothing else")
    .addHelpText(
      "after",
      "\nExamples:\n  pnpm start\n  pnpm start ~/corpora --scale laptop --only lambada,cbt",
    );
  parseWords(program, args);
  return { ...program.opts(), data: program.args[0] };
}

function describe({ steps, comparisons, sample }: PipelineResult, dryRun = false): string[] {
  const caveat =
    "These scores are on a sample generated from model-written templates.\nThey show that the software works, and say nothing about the real corpora.\n";
  return [
    ...(dryRun ? steps.map(({ state, task, label }) => `${state.padEnd(8)} ${task.padEnd(9)} ${label}`) : []),
    "",
    ...comparisons,
    ...(sample && comparisons.length > 0 ? [caveat] : []),
    describeTotals(steps),
  ];
}

/** Runs the pipeline that `args` ask for, prints its results and sets the exit code. Returns nothing if it could not run. */
export async function main(
  args: string[],
): Promise<{ options: Arguments; result: PipelineResult } | undefined> {
  try {
    const options = parseArguments(args);
    const result = await runPipeline({ ...options, onNotice: notice });
    print(options.json, result, describe(result, options.dryRun));
    if (result.steps.some(({ state }) => state === "failed")) process.exitCode = 1;
    return { options, result };
  } catch (error) {
    process.exitCode = exitCodeFor(error);
    return undefined;
  }
}
