import { UsageError } from "@referent/common";
import type { Compared, TableFormat } from "@referent/report/node";
import type { Interval, McNemarTest } from "@referent/stats";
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
import { count, percent, points, table } from "../format.ts";

interface Options extends JsonOption {
  test: McNemarTest;
  confidence: number;
  resamples: number;
  seed: number;
  names?: string;
  metric?: string;
  filter?: string;
  format?: TableFormat;
}

const range = ([low, high]: Interval, format: (value: number) => string): string =>
  `${format(low)} to ${format(high)}`;

function pValue(p: number): string {
  if (p < 1e-300) return "<1e-300";
  return p < 0.001 ? p.toExponential(2) : p.toPrecision(3);
}

function describe({ metric, method, confidence, systems, comparisons }: Compared): string[] {
  const heading = `${Number((100 * confidence).toPrecision(10))}% interval`;
  const [hasSeeds, hasCounts, several] = [
    "seeds" in systems[0],
    "b" in comparisons[0],
    comparisons.length > 1,
  ];
  const shown = (isShown: boolean, ...cells: string[]): string[] => (isShown ? cells : []);
  return [
    ...table([
      ["System", metric, heading, ...shown(hasSeeds, "Seeds")],
      ...systems.map(({ name, score, interval, seeds }) => [
        name,
        percent(score),
        range(interval, percent),
        ...shown(hasSeeds, `${seeds}`),
      ]),
    ]),
    "",
    ...table([
      [
        `Against ${systems[0].name}`,
        "Points",
        heading,
        ...shown(hasCounts, "b", "c"),
        "p",
        ...shown(several, "Holm p"),
      ],
      ...comparisons.map(({ difference, interval, b = 0, c = 0, p, adjustedP }, i) => [
        systems[i + 1].name,
        points(difference),
        range(interval, points),
        ...shown(hasCounts, count(b), count(c)),
        pValue(p),
        ...shown(several, pValue(adjustedP)),
      ]),
    ]),
    "",
    ...method,
  ];
}

function parseNames(list: string, expected: number): string[] {
  const names = list.split(",").map((name) => name.trim());
  if (names.length === expected && new Set(names).size > 1 && !names.includes("")) return names;
  throw new UsageError({
    code: "COMPARE_NAMES",
    cause: `--names needs ${expected} names, one for each file, and not all the same`,
    remedy:
      "Separate them with commas, as in --names baseline,ours. Give the seeds of one method the same name.",
  });
}

export const compare = command(
  "compare",
  "test whether systems differ in accuracy on the same examples",
  "compare runs/attsum/predictions.jsonl runs/attsum-feat/predictions.jsonl",
  "compare samples_lambada_openai.jsonl ours.jsonl theirs.csv --names gpt2,ours,theirs --test mid-p",
  "compare old-?.jsonl new-?.jsonl --names old,old,old,new,new,new --format latex",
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
  .option(
    "--names <list>",
    "a name for each file, with commas between; seeds of one method share one (default: from their paths)",
  )
  .addOption(
    new Option("--format <format>", "print one table, ready to paste")
      .choices(["latex", "csv", "markdown"] satisfies TableFormat[])
      .conflicts("json"),
  )
  .option("--metric <field>", "the field that marks a right answer (default: correct; acc in a harness log)")
  .option("--filter <name>", "the answer filter to read from a harness log that has several")
  .action(async (baseline: string, others: string[], options: Options) => {
    const { readSystems } = await import("@referent/stats/node");
    const paths = [baseline, ...others];
    const names = options.names === undefined ? [] : parseNames(options.names, paths.length);
    const { poolingOf, testSystems } = await import("./compare-systems.ts");
    const read = await readSystems(paths, {
      ...options,
      isDocument: (record) => poolingOf(record) !== undefined,
    });
    const systems = read.map((system, i) => ({ ...system, name: names[i] ?? system.name }));
    const { result, compared, notices } = testSystems(systems, options);
    notices.forEach(notice);
    if (!options.format) return print(options, result, describe(compared));
    const { comparisonTable } = await import("@referent/report/node");
    print(options, result, comparisonTable(compared, options.format).trimEnd());
  });
