import { distinct } from "@referent/common";
import type { Breakdown } from "@referent/models";
import { byColumn, meanCells, meanColumn, splitLabel, variantCell } from "../cells.ts";
import { estimates, splitsOf, variantsOf } from "../estimate.ts";
import { type Experiment, headlineMeasure, metricName, reportingOf } from "../experiment.ts";
import type { Cell, Column, Table } from "../model.ts";
import { groupsAt } from "../scores.ts";

function groupColumns(
  experiment: Experiment,
  { key, labels = {} }: Breakdown,
  split: string,
): [Column, Cell[]][] {
  const known = Object.keys(labels);
  const scores = experiment.runs.flatMap(({ evaluations }) => evaluations.get(split)?.scores ?? []);
  return distinct(scores.flatMap((one) => [...groupsAt(one, key).keys()]))
    .sort((a, b) => known.indexOf(a) - known.indexOf(b))
    .map((name) => {
      const found = estimates(experiment, split, (all) => {
        const group = groupsAt(all, key).get(name);
        return group && headlineMeasure(experiment)(group);
      });
      const size = found.find((one) => one)?.examples ?? 0;
      const label = `${known.includes(name) ? labels[name] : name} (${size.toLocaleString("en")})`;
      return [meanColumn(label, splitLabel(split)), meanCells(found)];
    });
}

/** The headline by group of examples, in the first of the task's groupings that the scores have. */
export function breakdownTables(experiment: Experiment): Table[] {
  for (const breakdown of reportingOf(experiment).breakdowns ?? []) {
    const { by, dataSet = experiment.data, note } = breakdown;
    const filled = splitsOf(experiment).flatMap((split) => groupColumns(experiment, breakdown, split));
    if (dataSet !== experiment.data || filled.length === 0) continue;
    return [
      {
        type: "table",
        id: "kinds",
        title: `${metricName(experiment)} by ${by}`,
        ...byColumn([[{ label: "Model", words: true }, variantsOf(experiment).map(variantCell)], ...filled]),
        notes: ["Percent, with the number of examples in brackets.", ...(note ? [note] : [])],
      },
    ];
  }
  return [];
}
