import * as Plot from "@observablehq/plot";
import { splitLabel, variantLabel } from "../cells.ts";
import { estimate, intervalOf, replicatesOf, splitsOf, variantsOf } from "../estimate.ts";
import { type Experiment, headlineMeasure, metricName } from "../experiment.ts";
import type { Chart, Figure } from "../model.ts";
import { chart, clipped, seriesStyle } from "../plot.ts";

const LONGEST_LABEL = 22;
const LETTER_WIDTH = 6.8;
const ROW_HEIGHT = 22;

function intervalChart(experiment: Experiment, split: string): Chart {
  const variants = variantsOf(experiment);
  const headline = headlineMeasure(experiment);
  const labels = variants.map((variant) => clipped(variantLabel(variant), LONGEST_LABEL));
  const marks = variants.flatMap((variant, row): Plot.Markish[] => {
    const replicates = replicatesOf(experiment, variant, split);
    const whole = estimate(replicates, headline);
    if (!whole) return [];
    const { stroke } = seriesStyle(row);
    const at = (share: number): [number, number] => [100 * share, row];
    const seeds = replicates.flatMap((one) => estimate([one], headline)?.mean ?? []);
    return [
      Plot.line(intervalOf(experiment, variant, split)?.map(at) ?? [], {
        stroke,
        strokeWidth: 2,
        strokeOpacity: 0.5,
      }),
      Plot.dot(seeds.map(at), { stroke, r: 2.5, strokeWidth: 1 }),
      Plot.dot([at(whole.mean)], { fill: stroke, r: 4 }),
    ];
  });
  return chart(splitLabel(split), {
    height: ROW_HEIGHT * variants.length + 48,
    marginTop: 8,
    marginLeft: 16 + LETTER_WIDTH * Math.max(...labels.map(({ length }) => length)),
    x: { label: "Percent", labelAnchor: "center", labelArrow: false, grid: true, nice: true, ticks: 5 },
    y: {
      type: "point",
      domain: [...labels.keys()],
      tickFormat: (row) => labels[row],
      tickSize: 0,
      label: null,
    },
    marks,
  });
}

export const intervalFigure = (experiment: Experiment): Figure => ({
  type: "figure",
  title: `${metricName(experiment)} and its uncertainty`,
  charts: splitsOf(experiment).map((split) => intervalChart(experiment, split)),
  legend: [],
  notes: [
    "The dot is the mean, any rings are single seeds, and any bar is the 95% interval. Models whose bars overlap may still differ in a paired test.",
  ],
});
