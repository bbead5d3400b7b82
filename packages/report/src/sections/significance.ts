import {
  compareOverSeeds,
  compareSystems,
  documentsOf,
  type Interval,
  type Prediction,
} from "@referent/stats";
import { comparisonNotes, publishedLabel } from "../caveats.ts";
import {
  byColumn,
  EMPTY,
  gainCell,
  gainIntervalCell,
  numberCell,
  pCell,
  SIGNIFICANCE_LEVEL,
  splitLabel,
  variantCell,
  variantLabel,
} from "../cells.ts";
import { type Replicate, splitsOf, variantsOf } from "../estimate.ts";
import type { Experiment } from "../experiment.ts";
import { type Cell, type Column, DAGGER, type Table } from "../model.ts";
import { baselineOf, type OutcomeReader, type Pair, replicatesOfPair } from "../pairs.ts";
import { publishedP } from "../published.ts";

/** Over seeds and examples it has an interval, and McNemar's has counts. */
interface Test {
  difference: number;
  p: number;
  interval?: Interval;
  b?: number;
  c?: number;
}

const NOTES = {
  all: `Two-sided, and not corrected for multiple comparisons. ${DAGGER} marks p > ${SIGNIFICANCE_LEVEL}. Gain: in points. Where examples share documents, p and any interval are widened for that.`,
  seeds:
    "Where there is an interval, the test is over both seeds and examples, and the gain is between the means. A side with one run is taken as it stands.",
  oneSeed:
    "Where there are counts, each side has one run, and the test is McNemar's exact one. b: only the model is right. c: only the other is. It compares those two runs and not the methods: two seeds of one method often fail it.",
  published: "Published p: McNemar's, for one run of each, as read in the paper's tables.",
};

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

async function testOf(sides: Replicate[][], read: OutcomeReader): Promise<Test | undefined> {
  if (sides.length === 0) return undefined;
  const [ours, theirs]: Prediction[][][] = [[], []];
  for (const replicate of sides[0]) ours.push(await read(replicate, sides[1][0]));
  for (const replicate of sides[1]) theirs.push(await read(replicate, sides[1][0]));
  const documents = documentsOf([...ours, ...theirs]);
  if (ours.length + theirs.length > 2 && ours[0].length > 1) {
    const outcomesOf = (run: Prediction[]): boolean[] => run.map(({ correct }) => correct);
    const methods = [theirs, ours].map((runs) => ({ name: "", runs: runs.map(outcomesOf) }));
    return compareOverSeeds(methods, { documents }).comparisons[0];
  }
  // They are paired already, and two folds may use one id.
  const systems = [theirs[0], ours[0]].map((run) => ({
    name: "",
    predictions: run.map(({ correct }, i) => ({ id: `${i}`, correct, document: documents[i] })),
  }));
  const [{ b, c, difference, p }] = compareSystems(systems, { resamples: 100 }).comparisons;
  return { b, c, difference, p };
}

async function splitColumns(
  experiment: Experiment,
  pairs: Pair[],
  split: string,
  read: OutcomeReader,
): Promise<[Column, Cell[]][]> {
  const tests: (Test | undefined)[] = [];
  for (const pair of pairs) tests.push(await testOf(replicatesOfPair(experiment, pair, split), read));
  const group = splitLabel(split);
  const column = (label: string, cell: (test: Test) => Cell, parts?: string[]): [Column, Cell[]] => [
    { label, group, parts },
    tests.map((test) => (test ? cell(test) : EMPTY)),
  ];
  const columns = [
    column("Gain", ({ difference }) => gainCell(difference)),
    column("95% interval", ({ interval }) => gainIntervalCell(interval), ["low", "high"]),
    column("b", ({ b }) => numberCell(b)),
    column("c", ({ c }) => numberCell(c)),
    column("p", ({ p }) => pCell(p)),
  ].filter(([, cells]) => cells.some((cell) => cell !== EMPTY));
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

export async function significanceTables(experiment: Experiment, read: OutcomeReader): Promise<Table[]> {
  const splits = splitsOf(experiment);
  const tables: Table[] = [];
  for (const [i, [title, planned]] of plans(experiment).entries()) {
    const pairs = planned.filter((pair) =>
      splits.some((split) => replicatesOfPair(experiment, pair, split).length > 0),
    );
    if (pairs.length === 0) continue;
    const filled = nameColumns(pairs);
    for (const split of splits) filled.push(...(await splitColumns(experiment, pairs, split, read)));
    const has = (start: string): boolean => filled.some(([{ label }]) => label.startsWith(start));
    const notes = [
      NOTES.all,
      ...(has("95%") ? [NOTES.seeds] : []),
      ...(has("b") ? [NOTES.oneSeed] : []),
      ...(has("Published") ? [NOTES.published, ...comparisonNotes(experiment)] : []),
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
