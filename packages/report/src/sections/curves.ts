import * as Plot from "@observablehq/plot";
import { distinct } from "@referent/common";
import type { Metric } from "referent/node";
import { variantLabel } from "../cells.ts";
import { variantsOf } from "../estimate.ts";
import { type Experiment, reportingOf } from "../experiment.ts";
import type { Chart, Figure } from "../model.ts";
import { chart, seriesStyle } from "../plot.ts";
import { firstRuns } from "./settings.ts";

type Point = [epoch: number, value: number];

const MOST_POINTS = 120;

/** Averages neighbours, so that a long run does not swell the page. */
function thinned(points: Point[]): Point[] {
  const size = Math.ceil(points.length / MOST_POINTS);
  return Array.from({ length: size && Math.ceil(points.length / size) }, (_, i) => {
    const some = points.slice(i * size, (i + 1) * size);
    const mean = (axis: 0 | 1): number => some.reduce((sum, point) => sum + point[axis], 0) / some.length;
    return [mean(0), mean(1)];
  });
}

function curves(
  experiment: Experiment,
  title: string,
  label: string,
  value: (metric: Metric) => number | undefined,
): Chart {
  const variants = variantsOf(experiment);
  const first = firstRuns(experiment);
  const marks = experiment.runs.flatMap((run): Plot.Markish[] => {
    const points = thinned(
      run.metrics.flatMap((metric): Point[] => {
        const y = value(metric);
        return y === undefined ? [] : [[metric.epoch, y]];
      }),
    );
    const style = seriesStyle(variants.indexOf(run.variant));
    const opacity = first.includes(run) ? 1 : 0.3;
    return [
      Plot.line(points, { ...style, opacity, strokeWidth: first.includes(run) ? 1.75 : 1 }),
      points.length <= 12 ? Plot.dot(points, { fill: style.stroke, opacity, r: 2.5 }) : null,
    ];
  });
  return chart(title, {
    x: { label: "Epoch", labelAnchor: "center", labelArrow: false, inset: 10, ticks: 5 },
    y: { label, labelArrow: false, grid: true, nice: true, ticks: 5 },
    marks,
  });
}

export function learningCurves(experiment: Experiment): Figure {
  const [{ name }] = experiment.metrics;
  const variants = firstRuns(experiment).map(({ variant }) => variant);
  const { lossNote } = reportingOf(experiment);
  return {
    type: "figure",
    title: "Learning curves",
    charts: [
      curves(experiment, `Validation ${name}`, "Percent", ({ validation }) => validation && 100 * validation),
      curves(experiment, "Training loss", "Loss", ({ loss }) => loss),
    ],
    legend: variants.map(variantLabel),
    notes: [
      ...(experiment.runs.length > variants.length
        ? ["The strong line is each model's first run, and the faint ones are its others."]
        : []),
      ...distinct(experiment.runs.flatMap(({ record }) => lossNote?.(record.config) ?? [])),
    ],
  };
}
