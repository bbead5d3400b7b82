import { UsageError } from "@referent/common";
import { InvalidArgumentError, Option } from "commander";
import { command, fraction, type JsonOption, notice, print, wholeNumber } from "../command.ts";
import { count, table } from "../format.ts";

interface Options extends JsonOption {
  out?: string;
  valid: number;
  test: number;
  folds?: number;
  seed: number;
}

const MOST_FOLDS = 1000;

function foldCount(text: string): number {
  const folds = wholeNumber(text);
  if (folds < 2 || folds > MOST_FOLDS) throw new InvalidArgumentError(`Expected 2 to ${MOST_FOLDS} folds.`);
  return folds;
}

async function run(file: string, options: Options): Promise<void> {
  const {
    valid,
    test,
    folds,
    seed,
    out = `${file.replace(/(\.jsonl)?(\.gz|\.bz2)?$/i, "")}-split`,
  } = options;
  if (valid + test <= 0 || valid + test >= 1) {
    throw new UsageError({
      code: "SPLIT_FRACTIONS",
      cause: "--valid and --test must add up to more than 0 and less than 1",
      remedy: "Training takes what they leave: try --valid 0.1 --test 0.1.",
    });
  }
  const { planFolds, planFractions } = await import("@referent/corpus");
  const { splitFile } = await import("@referent/corpus/node");
  const plan = folds === undefined ? planFractions(valid, test) : planFolds(folds);
  const summary = await splitFile(file, out, plan, seed, (target) => notice(`Writing ${target}`));
  if (summary.withoutDocument > 0) {
    notice(`${count(summary.withoutDocument)} examples name no document, and were dealt one by one.`);
  }
  const rows = summary.files.map((one) => [one.file, count(one.examples), count(one.documents)]);
  print(options, { ...summary, seed }, table([["File", "Examples", "Documents"], ...rows]));
}

export const split = command(
  "split",
  "split examples by document, into fractions or folds",
  "split mined.jsonl --valid 0.1 --test 0.1 --out data/",
  "split mined.jsonl --folds 5 --out folds/",
)
  .argument("<file>", "examples of any kind")
  .option(
    "--out <folder>",
    "where train.jsonl, valid.jsonl and test.jsonl go (default: NAME-split beside the file)",
  )
  .option("--valid <share>", "the share of examples to validate on", fraction, 0.1)
  .option("--test <share>", "the share of examples to test on", fraction, 0)
  .addOption(
    new Option("--folds <count>", "write fold-1/train.jsonl, fold-1/valid.jsonl and so on instead")
      .argParser(foldCount)
      .conflicts(["valid", "test"]),
  )
  .option("--seed <number>", "fixes which documents go where", wholeNumber, 1)
  .action(run);
