import { comparisonNotes, methodNotes, publishedLabel } from "../caveats.ts";
import {
  byColumn,
  intervalColumns,
  meanCells,
  meanColumn,
  numberCell,
  percentCell,
  splitLabel,
  variantCell,
} from "../cells.ts";
import { estimates, intervalOf, splitsOf, variantsOf } from "../estimate.ts";
import { type Experiment, headlineMeasure, metricName, reportingOf } from "../experiment.ts";
import { type Cell, type Column, slug, type Table } from "../model.ts";
import { PUBLISHED_SPLITS, publishedAccuracy } from "../published.ts";

const RECALLED =
  "Published: Hoang, Wiseman and Rush (2018). Most of these figures are recalled, not copied, and are consistent with the published p-values. Only 59.23, 60.22 and 79.40 were read in later papers and tables. Check them before citing.";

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
  const published = PUBLISHED_SPLITS.map((split): [Column, Cell[]] => [
    { label: splitLabel(split), group: publishedLabel(experiment) },
    variants.map((variant) => percentCell(publishedAccuracy(experiment.data, variant, split))),
  ]).filter(([, cells]) => cells.some(({ values }) => values?.length));
  const seeds = estimates(experiment, splits[0], headline).map((one) => numberCell(one?.replicates ?? 0));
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
