import { mcnemar } from "@referent/stats";
import { comparisonNotes, publishedLabel } from "../caveats.ts";
import {
  byColumn,
  EMPTY,
  numberCell,
  pCell,
  points,
  SIGNIFICANCE_LEVEL,
  splitLabel,
  variantCell,
  variantLabel,
} from "../cells.ts";
import { splitsOf, variantsOf } from "../estimate.ts";
import type { Experiment } from "../experiment.ts";
import { type Cell, type Column, DAGGER, type Table } from "../model.ts";
import {
  baselineOf,
  type DisagreementCounter,
  disagreementCounter,
  type Pair,
  pairedReplicates,
} from "../pairs.ts";
import { publishedP } from "../published.ts";

interface Test {
  b: number;
  c: number;
  difference: number;
  p: number;
}

const METHOD = [
  `McNemar's exact test, two-sided, not corrected for multiple comparisons. ${DAGGER} marks p > ${SIGNIFICANCE_LEVEL}. b: only the model is right. c: only the other is. Gain: in points.`,
  "Seeds are never pooled: each test pairs two runs of the same seed. The figures are for the lowest seed that both have, whatever its score.",
];

/** The paper's three tables, of which any experiment with two variants has the first. */
function plans(experiment: Experiment): [title: string, pairs: Pair[]][] {
  const baseline = baselineOf(experiment);
  const others = variantsOf(experiment).filter((variant) => variant !== baseline);
  const losses = ["l1", "l2"];
  return [
    [`every model against ${variantLabel(baseline)}`, others.map((variant) => [variant, baseline])],
    ["what features add to an entity loss", losses.map((loss) => [`attsum-feat-${loss}`, `attsum-${loss}`])],
    ["what an entity loss adds to features", losses.map((loss) => [`attsum-feat-${loss}`, "attsum-feat"])],
  ];
}

const gainCell = ({ difference }: Test): Cell => ({
  text: `${difference > 0 ? "+" : difference < 0 ? "−" : ""}${points(Math.abs(difference))}`,
  values: [difference],
});

function seedsCell(tests: Test[]): Cell {
  const significant = tests.filter(({ p }) => p <= SIGNIFICANCE_LEVEL);
  const [wins, losses] = [1, -1].map((sign) => significant.filter(({ b, c }) => sign * (b - c) > 0).length);
  const values = [wins, tests.length - wins - losses, losses];
  return { text: values.join(" / "), values };
}

async function splitColumns(
  experiment: Experiment,
  pairs: Pair[],
  split: string,
  count: DisagreementCounter,
): Promise<[Column, Cell[]][]> {
  const rows: Test[][] = [];
  for (const pair of pairs) {
    const tests: Test[] = [];
    for (const replicates of pairedReplicates(experiment, pair, split)) {
      const { b, c, examples } = await count(replicates);
      tests.push({ b, c, difference: (b - c) / examples, p: mcnemar(b, c) });
    }
    rows.push(tests);
  }
  const group = splitLabel(split);
  const column = (label: string, cell: (test: Test) => Cell): [Column, Cell[]] => [
    { label, group },
    rows.map(([first]) => (first ? cell(first) : EMPTY)),
  ];
  const columns = [
    column("Gain", gainCell),
    column("b", ({ b }) => numberCell(b)),
    column("c", ({ c }) => numberCell(c)),
    column("p", ({ p }) => pCell(p)),
  ];
  if (rows.some((tests) => tests.length > 1)) {
    columns.push([{ label: "All seeds", group, parts: ["better", "neither", "worse"] }, rows.map(seedsCell)]);
  }
  const published = pairs.map((pair) => pCell(publishedP(experiment.data, pair, split)));
  if (published.some((cell) => cell !== EMPTY)) {
    columns.push([{ label: publishedLabel(experiment, "Published p"), group }, published]);
  }
  return columns;
}

/** One opponent for all rows fits in a heading, which leaves a narrow screen more room for the figures. */
function nameColumns(pairs: Pair[]): [Column, Cell[]][] {
  const [systems, opponents] = [0, 1].map((side) => pairs.map((pair) => variantCell(pair[side])));
  const [{ text }] = opponents;
  if (opponents.every((one) => one.text === text))
    return [[{ label: `Against ${text}`, words: true }, systems]];
  return [
    [{ label: "Model", words: true }, systems],
    [{ label: "Against", words: true }, opponents],
  ];
}

export async function significanceTables(experiment: Experiment): Promise<Table[]> {
  const count = disagreementCounter();
  const splits = splitsOf(experiment);
  const tables: Table[] = [];
  for (const [i, [title, planned]] of plans(experiment).entries()) {
    const pairs = planned.filter((pair) =>
      splits.some((split) => pairedReplicates(experiment, pair, split).length > 0),
    );
    if (pairs.length === 0) continue;
    const filled = nameColumns(pairs);
    for (const split of splits) filled.push(...(await splitColumns(experiment, pairs, split, count)));
    const has = (start: string): boolean => filled.some(([{ label }]) => label.startsWith(start));
    const notes = [
      ...METHOD,
      ...(has("All seeds")
        ? ["All seeds: in how many the model is significantly better / neither / significantly worse."]
        : []),
      ...(has("Published") ? comparisonNotes(experiment) : []),
    ];
    tables.push({
      type: "table",
      id: `mcnemar-${i + 1}`,
      title: `Significance: ${title}`,
      ...byColumn(filled),
      notes,
    });
  }
  return tables;
}
