import type { Skips } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import type { Command } from "commander";
import { command, wholeNumber } from "../../command.ts";
import { type AnaphoraOutput, nounOption, purposeOption, writeAnaphora } from "../../write-anaphora.ts";

function treebankCommand(name: string, description: string, ...examples: string[]): Command {
  return command(name, description, ...examples)
    .argument(
      "<path...>",
      "Penn trees as files, folders or archives; other files in a folder are passed over",
    )
    .requiredOption("--out <file>", "where to write the examples (gzipped if it ends in .gz)")
    .addOption(purposeOption("train"));
}

const clauses = treebankCommand(
  "clauses",
  'embedded clauses, each replaced by "this", "therefore" or the like',
  "mine clauses treebank/ --out mined.jsonl",
)
  .option("--seed <number>", "fixes which anaphor replaces each clause", wholeNumber, 1)
  .action(async (paths: string[], options: AnaphoraOutput & { seed: number }) => {
    refuseExisting(options.out);
    const { mineClauses } = await import("@referent/corpus/node");
    const skipped: Skips = {};
    await writeAnaphora(paths, mineClauses(paths, options.seed, skipped), skipped, options);
  });

const shellNouns = treebankCommand(
  "shell-nouns",
  '"the decision to leave", rewritten as "this decision"',
  "mine shell-nouns treebank/ --out mined.jsonl",
  "mine shell-nouns treebank/ --noun plan,idea --out plans.jsonl",
)
  .addOption(nounOption("the nouns to look for (default: fact,reason,issue,decision,question,possibility)"))
  .action(async (paths: string[], options: AnaphoraOutput & { noun?: string[] }) => {
    refuseExisting(options.out);
    const { SHELL_NOUNS } = await import("@referent/corpus");
    const { mineShellNouns } = await import("@referent/corpus/node");
    const skipped: Skips = {};
    await writeAnaphora(paths, mineShellNouns(paths, options.noun ?? SHELL_NOUNS, skipped), skipped, options);
  });

export const mineAnaphora: Command[] = [clauses, shellNouns];
