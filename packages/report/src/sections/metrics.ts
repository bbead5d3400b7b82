import { comparisonNotes, methodNotes } from "../caveats.ts";
import {
  byColumn,
  counted,
  EMPTY,
  intervalColumns,
  meanCell,
  meanCells,
  meanColumn,
  numberCell,
  splitLabel,
  variantCell,
} from "../cells.ts";
import { type Estimate, estimates, intervalOf, splitsOf, variantsOf } from "../estimate.ts";
import { type Experiment, entryIn, headlineMeasure, metricName, reportingOf } from "../experiment.ts";
import { type Cell, type Column, slug, type Table } from "../model.ts";
import { PUBLISHED_SUCCESS } from "../published.ts";
import { figure } from "../scores.ts";

/** What one example is, by its kind. */
const UNITS = new Map([
  ["anaphora", "anaphor"],
  ["sentence", "sentence"],
  ["document", "document"],
]);

function publishedNotes(experiment: Experiment): string[] {
  const published = PUBLISHED_SUCCESS.get(experiment.data ?? "");
  if (!published) return [];
  const condition =
    "Figures from any other corpus, or with candidates from a window and not the antecedent's sentences, are not comparable with that.";
  return [`${published} ${condition}`, ...comparisonNotes(experiment)];
}

/** A baseline has no spread. Where it differs between variants, as an upper bound may, it is the highest. */
function baselineOf(experiment: Experiment, split: string, key?: string): Estimate | undefined {
  if (key === undefined) return undefined;
  const [highest] = estimates(experiment, split, figure(key))
    .filter((one) => one !== undefined)
    .sort((a, b) => b.mean - a.mean);
  return highest && { ...highest, standardDeviation: null };
}

function metricTable(experiment: Experiment, split: string, index: number): Table {
  const { metrics } = experiment;
  const variants = variantsOf(experiment);
  const top = estimates(experiment, split, headlineMeasure(experiment));
  const baselines = Object.entries(metrics[0].baselines ?? {})
    .filter(([, key]) => baselineOf(experiment, split, key))
    .map(([label]) => label);
  const [first, ...later] = metrics.map(({ name, short = name, key, baselines: keys }): [Column, Cell[]] => [
    meanColumn(short),
    [
      ...meanCells(estimates(experiment, split, figure(key))),
      ...baselines.map((label) => meanCell(baselineOf(experiment, split, keys?.[label]))),
    ],
  ]);
  // Metrics such as success@1 and success@2 go by one name.
  const [, family] = /^(.+)@1$/.exec(metricName(experiment)) ?? [];
  const unit = UNITS.get(entryIn(experiment)?.examples ?? "") ?? "example";
  const size = counted(top.find((one) => one)?.examples ?? 0, unit);
  return {
    type: "table",
    id: `${slug(family ?? "scores")}-${split === "valid" || split === "test" ? split : index + 1}`,
    title: `${family ? `${family}@n` : "Scores"}: ${splitLabel(split).toLowerCase()}, ${size}`,
    ...byColumn([
      [
        { label: "Model", words: true },
        [...variants.map(variantCell), ...baselines.map((text) => ({ text }))],
      ],
      [{ label: "Seeds" }, top.map((one) => numberCell(one?.replicates ?? 0))],
      first,
      ...intervalColumns(variants.map((variant) => intervalOf(experiment, variant, split))),
      ...later.filter(([, cells]) => cells.some((cell) => cell !== EMPTY)),
    ]),
    notes: [
      ...(reportingOf(experiment).metricNotes ?? []),
      ...methodNotes(experiment),
      ...publishedNotes(experiment),
    ],
  };
}

/** For a task with several metrics: a table for each split, with the baselines that the task names. */
export const metricTables = (experiment: Experiment): Table[] =>
  splitsOf(experiment).map((split, i) => metricTable(experiment, split, i));
