import { comparisonNotes, methodNotes, publishedLabel } from "../caveats.ts";
import {
  byColumn,
  EMPTY,
  intervalColumns,
  meanCells,
  meanColumn,
  numberCell,
  percentCell,
  splitLabel,
  variantCell,
} from "../cells.ts";
import { estimates, intervalOf, replicatesOf, splitsOf, variantsOf } from "../estimate.ts";
import { type Experiment, headlineMeasure, metricName, reportingOf } from "../experiment.ts";
import { type Cell, type Column, slug, type Table } from "../model.ts";
import { PUBLISHED_SPLITS, publishedAccuracy, sourceOf } from "../published.ts";

const RECALLED =
  "Published: Hoang, Wiseman and Rush (2018). A figure was either read, in later papers' tables, or recalled. The recalled ones are consistent with the published p-values. Check them before citing.";

function publishedColumns(experiment: Experiment, split: string): [Column, Cell[]][] {
  const figures = variantsOf(experiment).map((variant) => publishedAccuracy(experiment.data, variant, split));
  if (figures.every((figure) => figure === undefined)) return [];
  const [label, group] = [splitLabel(split), publishedLabel(experiment)];
  const sources = figures.map((figure) => (figure === undefined ? EMPTY : { text: sourceOf(figure) }));
  return [
    [{ label, group }, figures.map(percentCell)],
    [{ label: `${label} source`, group, words: true }, sources],
  ];
}

/** For a task with one metric: every split side by side. */
export function headlineTable(experiment: Experiment): Table {
  const variants = variantsOf(experiment);
  const splits = splitsOf(experiment);
  const [name, headline] = [metricName(experiment), headlineMeasure(experiment)];
  const ours = splits.flatMap((split): [Column, Cell[]][] => {
    const found = estimates(experiment, split, headline);
    const group = splitLabel(split);
    return [
      [meanColumn(name, group), meanCells(found)],
      ...intervalColumns(
        variants.map((variant) => intervalOf(experiment, variant, split)),
        group,
      ),
    ];
  });
  const published = PUBLISHED_SPLITS.flatMap((split) => publishedColumns(experiment, split));
  const seeds = variants.map((variant) =>
    numberCell(Math.max(...splits.map((split) => replicatesOf(experiment, variant, split).length))),
  );
  return {
    type: "table",
    id: slug(name),
    title: name,
    ...byColumn([
      [{ label: "Model", words: true }, variants.map(variantCell)],
      [{ label: "Seeds" }, seeds],
      ...ours,
      ...published,
    ]),
    notes: [
      ...(reportingOf(experiment).metricNotes ?? []),
      ...methodNotes(experiment),
      ...(published.length > 0 ? [...comparisonNotes(experiment), RECALLED] : []),
    ],
  };
}
