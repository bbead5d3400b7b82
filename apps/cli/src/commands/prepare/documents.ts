import { counted, describeSkips, type Skips } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import type { DocumentOptions } from "@referent/corpus/node";
import { Option } from "commander";
import { chosenParser } from "../../built-in-parser.ts";
import { command, type JsonOption, print } from "../../command.ts";
import { writeExamples } from "../../write-examples.ts";

type Options = JsonOption & Pick<DocumentOptions, "from" | "except" | "given"> & { out: string };

export const prepareDocuments = command(
  "documents",
  "whole documents for coreference or speakers: GUM and CorefUD, CoNLL-2012, LitBank, GAP or PDNC",
  "prepare documents gum/train --out train.jsonl",
  "prepare documents ontonotes/train --from conll2012 --out train.jsonl",
  "prepare documents gap-validation.tsv --from gap --out valid.jsonl",
  "prepare documents pdnc/train --from pdnc --out train.jsonl",
)
  .argument("<path...>", "files, folders or archives")
  .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
  .addOption(
    new Option("--from <format>", "what the files hold")
      .choices(["conllu", "conll2012", "litbank", "gap", "pdnc", "litbank-quotations"])
      .default("conllu"),
  )
  .option("--except <id...>", "leave out each document whose id holds one of these")
  .option("--given", "tell a speaker model the cast and the quotations when it is scored on these")
  .action(async (paths: string[], options: Options) => {
    const { out } = options;
    refuseExisting(out);
    const { prepareDocumentExamples } = await import("@referent/corpus/node");
    const { parse } = await chosenParser({});
    const skipped: Skips = {};
    const examples = await writeExamples(out, prepareDocumentExamples(paths, { ...options, parse, skipped }));
    print(options, { examples, out, skipped }, [
      `Wrote ${counted(examples, "document")} to ${out}`,
      ...describeSkips(skipped),
    ]);
  });
