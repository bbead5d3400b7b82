import { counted, percent } from "@referent/common";
import { entryOf, figureAt } from "@referent/models";
import { Command } from "commander";
import {
  backendOption,
  count,
  describeTotals,
  exitCodeFor,
  notice,
  parseWords,
  print,
  requireGpuOption,
} from "../command-line.ts";
import { type PretrainResult, pretrain } from "./pretrain.ts";

function describeScores(scores: { examples: number }, task: string): string {
  const figures = entryOf({ task }).metrics.flatMap(({ name, key }) => {
    const value = figureAt(scores, key);
    return value === undefined ? [] : `${name} ${percent(value)}`;
  });
  return `${figures.join(", ")} on ${counted(scores.examples, "example")}`;
}

function describe({ steps, model, scores, tasks }: PretrainResult, dryRun = false): string[] {
  return [
    ...(dryRun
      ? steps.map(({ state, command, name }) => `${state.padEnd(8)} ${command.padEnd(9)} ${name}`)
      : []),
    "",
    describeTotals(steps),
    ...(model ? [`Model: ${model}`] : []),
    ...Object.entries(scores).map(([name, one]) => `${name}: ${describeScores(one, tasks[name])}`),
  ];
}

/** Rebuilds the model that `args` ask for, prints its folder and scores, and sets the exit code. */
export async function main(args: string[]): Promise<void> {
  const program = new Command("pnpm pretrain")
    .description("Rebuild a pretrained model from corpora. A second run redoes only what changed.")
    .argument("<model|recipe>", "a pretrained model's name, such as reader-cbt, or a YAML file")
    .argument("<data>", "a folder of corpora")
    .option(
      "--out <folder>",
      "where results and the cache go (default: runs/pretrain-MODEL in the repository)",
    )
    .option("--dry-run", "list the steps, and whether each is cached")
    .option("--threads <count>", "for the steps that do not say (default: all cores)", count)
    .addOption(backendOption())
    .addOption(requireGpuOption())
    .option("--json", "print one JSON object and nothing else")
    .addHelpText("after", "\nExample:\n  pnpm pretrain reader-cbt ~/corpora");
  try {
    const [recipe, data] = parseWords(program, args).args;
    const options = program.opts();
    const result = await pretrain({ ...options, recipe, data, onNotice: notice });
    print(options.json, result, describe(result, options.dryRun));
    if (result.steps.some(({ state }) => state === "failed")) process.exitCode = 1;
  } catch (error) {
    process.exitCode = exitCodeFor(error);
  }
}
