import type { Skips } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import type { ClauseKind } from "@referent/corpus/node";
import { type Command, Option } from "commander";
import { chosenParser, type ParserOption, parserOption } from "../../built-in-parser.ts";
import { command, wholeNumber } from "../../command.ts";
import { type AnaphoraOutput, nounOption, purposeOption, writeAnaphora } from "../../write-anaphora.ts";

function treebankCommand(name: string, description: string, ...examples: string[]): Command {
  return command(name, description, ...examples)
    .argument(
      "<path...>",
      "Penn trees or plain text, as files, folders or archives; a folder with any trees is read for those alone",
    )
    .requiredOption("--out <file>", "where to write the examples (gzipped if it ends in .gz)")
    .addOption(purposeOption("train"))
    .addOption(parserOption("the parser for plain text (default: parser)"));
}

const clauses = treebankCommand(
  "clauses",
  'embedded clauses, each replaced by "this", "therefore" or the like',
  "mine clauses treebank/ --out mined.jsonl",
  "mine clauses books/ --out parsed.jsonl",
)
  .option("--seed <number>", "fixes which anaphor replaces each clause", wholeNumber, 1)
  .addOption(
    new Option(
      "--kinds <kind...>",
      'main: the clause that a "because" or "when" hangs on; natural: the clause before a "This meant" or "do that"',
    )
      .choices(["embedded", "main", "natural"] satisfies ClauseKind[])
      .default(["embedded"]),
  )
  .action(
    async (
      paths: string[],
      options: AnaphoraOutput & ParserOption & { seed: number; kinds: ClauseKind[] },
    ) => {
      refuseExisting(options.out);
      const { mineClauses } = await import("@referent/corpus/node");
      const skipped: Skips = {};
      const instances = mineClauses(paths, options.seed, skipped, await chosenParser(options), options.kinds);
      await writeAnaphora(paths, instances, skipped, options);
    },
  );

const shellNouns = treebankCommand(
  "shell-nouns",
  '"the decision to leave", rewritten as "this decision"',
  "mine shell-nouns treebank/ --out mined.jsonl",
  "mine shell-nouns treebank/ --noun plan,idea --out plans.jsonl",
)
  .addOption(nounOption("the nouns to look for (default: fact,reason,issue,decision,question,possibility)"))
  .action(async (paths: string[], options: AnaphoraOutput & ParserOption & { noun?: string[] }) => {
    refuseExisting(options.out);
    const { SHELL_NOUNS } = await import("@referent/corpus");
    const { mineShellNouns } = await import("@referent/corpus/node");
    const skipped: Skips = {};
    const instances = mineShellNouns(
      paths,
      options.noun ?? SHELL_NOUNS,
      skipped,
      await chosenParser(options),
    );
    await writeAnaphora(paths, instances, skipped, options);
  });

export const mineAnaphora: Command[] = [clauses, shellNouns];
