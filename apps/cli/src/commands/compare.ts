import { UsageError } from "@referent/common";
import type { Comparisons, DocumentComparisons, Interval, McNemarTest } from "@referent/stats";
import { Option } from "commander";
import {
  command,
  fraction,
  type JsonOption,
  notice,
  positiveInteger,
  print,
  wholeNumber,
} from "../command.ts";
import { count, counted, percent, table } from "../format.ts";

interface Options extends JsonOption {
  test: McNemarTest;
  confidence: number;
  resamples: number;
  seed: number;
  names?: string;
  metric?: string;
  filter?: string;
}

const points = (difference: number): string => `${difference > 0 ? "+" : ""}${(100 * difference).toFixed(2)}`;
const range = ([low, high]: Interval, format: (value: number) => string): string =>
  `${format(low)} to ${format(high)}`;

function pValue(p: number): string {
  if (p < 1e-300) return "<1e-300";
  return p < 0.001 ? p.toExponential(2) : p.toPrecision(3);
}

const intervalHeading = (confidence: number): string =>
  `${Number((100 * confidence).toPrecision(10))}% interval`;

function describe({ examples, test, confidence, systems, comparisons }: Comparisons): string[] {
  const heading = intervalHeading(confidence);
  const several = comparisons.length > 1;
  return [
    ...table([
      ["System", "Accuracy", heading],
      ...systems.map(({ name, accuracy, interval }) => [name, percent(accuracy), range(interval, percent)]),
    ]),
    "",
    ...table([
      [`Against ${systems[0].name}`, "Points", heading, "b", "c", "p", ...(several ? ["Holm p"] : [])],
      ...comparisons.map(({ system, difference, interval, b, c, p, adjustedP }) => [
        system,
        points(difference),
        range(interval, points),
        count(b),
        count(c),
        pValue(p),
        ...(several ? [pValue(adjustedP)] : []),
      ]),
    ]),
    "",
    `McNemar's ${test} test, two-sided, on ${counted(examples, "example")}.`,
    `b: only that row's system is right. c: only ${systems[0].name} is.`,
  ];
}

function describeDocuments(result: DocumentComparisons & { metric: string }): string[] {
  const { metric, documents, systems, comparisons } = result;
  const heading = intervalHeading(result.confidence);
  const tests = comparisons.map(({ system, difference, interval, p, adjustedP }) => [
    system,
    points(difference),
    range(interval, points),
    ...[p, adjustedP].map(pValue),
  ]);
  return [
    ...table([
      ["System", metric, heading],
      ...systems.map(({ name, score, interval }) => [name, percent(score), range(interval, percent)]),
    ]),
    "",
    ...table([[`Against ${systems[0].name}`, "Points", heading, "p", "Holm p"], ...tests]),
    "",
    `Approximate randomisation, two-sided, and the paired bootstrap, over ${counted(documents, "document")}.`,
  ];
}

function parseNames(list: string, expected: number): string[] {
  const names = list.split(",").map((name) => name.trim());
  if (names.length === expected && new Set(names).size === expected && !names.includes("")) return names;
  throw new UsageError({
    code: "COMPARE_NAMES",
    cause: `--names needs ${expected} different names, one for each file`,
    remedy: "Separate them with commas, as in --names baseline,ours.",
  });
}

export const compare = command(
  "compare",
  "test whether systems differ in accuracy on the same examples",
  "compare runs/attsum/predictions.jsonl runs/attsum-feat/predictions.jsonl",
  "compare samples_lambada_openai.jsonl ours.jsonl theirs.csv --names gpt2,ours,theirs --test mid-p",
)
  .argument(
    "<baseline>",
    "predictions: ours, CSV or TSV with id and correct, or an lm-evaluation-harness log",
  )
  .argument("<systems...>", "more predictions, each tested against the baseline")
  .addOption(
    new Option("--test <name>", "the form of McNemar's test")
      .choices(["exact", "mid-p", "chi-square"] satisfies McNemarTest[])
      .default("exact"),
  )
  .option("--confidence <level>", "the intervals' coverage", fraction, 0.95)
  .option("--resamples <count>", "bootstrap resamples", positiveInteger, 10_000)
  .option("--seed <number>", "the bootstrap's seed", wholeNumber, 1)
  .option("--names <list>", "the systems' names, with commas between (default: from their paths)")
  .option("--metric <field>", "the field that marks a right answer (default: correct; acc in a harness log)")
  .option("--filter <name>", "the answer filter to read from a harness log that has several")
  .action(async (baseline: string, others: string[], options: Options) => {
    const { compareSystems } = await import("@referent/stats");
    const { readSystems } = await import("@referent/stats/node");
    const paths = [baseline, ...others];
    const names = options.names === undefined ? [] : parseNames(options.names, paths.length);
    const { compareDocuments, poolingOf } = await import("./compare-documents.ts");
    const read = await readSystems(paths, {
      ...options,
      isDocument: (record) => poolingOf(record) !== undefined,
    });
    const systems = read.map((system, i) => ({ ...system, name: names[i] ?? system.name }));
    const byDocument = compareDocuments(systems, options);
    if (byDocument) return print(options, byDocument, describeDocuments(byDocument));
    const result = compareSystems(systems, options);
    for (const { system, against, pairedBy } of result.comparisons) {
      if (pairedBy === "id") continue;
      notice(`Paired ${system} with ${against} by place in the data set, which their right answers confirm.`);
    }
    print(options, result, describe(result));
  });
