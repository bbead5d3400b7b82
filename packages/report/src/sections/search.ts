import * as Plot from "@observablehq/plot";
import { byColumn, counted, EMPTY, numberCell, percentCell, points } from "../cells.ts";
import type { Cell, Chart, Column, Section, Table } from "../model.ts";
import { chart, clipped } from "../plot.ts";
import type { Dimension, ParameterValue } from "../stored/space.ts";
import type { Study, Trial } from "../stored/study.ts";
import { failureTables } from "./failures.ts";

type Scored = Trial & { score: number };

const SCORE_AXIS = { label: "Validation, percent", labelArrow: false, grid: true, nice: true, ticks: 5 };
const percent = ({ score }: Scored): number => 100 * score;

const parameterOf = ({ parameters }: Trial, key: string): ParameterValue | undefined =>
  Object.hasOwn(parameters, key) ? parameters[key] : undefined;

function dots(trials: Scored[], best: Scored | undefined, x: (trial: Scored) => unknown): Plot.Markish[] {
  const at = { x, y: percent };
  const finished = trials.filter(({ status }) => status === "finished");
  return [
    Plot.dot(
      trials.filter((trial) => !finished.includes(trial)),
      { ...at, symbol: "times", stroke: "var(--muted)" },
    ),
    Plot.dot(finished, { ...at, r: 3.5, fill: "var(--series-0)" }),
    Plot.dot(best ? [best] : [], { ...at, r: 7, stroke: "var(--series-1)" }),
  ];
}

function progressChart(trials: Scored[], best?: Scored): Chart {
  const finished = trials.filter(({ status }) => status === "finished");
  const bestSoFar = finished.map(({ number }, i) => [
    number,
    Math.max(...finished.slice(0, i + 1).map(percent)),
  ]);
  const last = Math.max(...trials.map(({ number }) => number));
  return chart("Score by trial", {
    x: {
      label: null,
      inset: 12,
      tickFormat: "d",
      ticks: last <= 12 ? trials.map(({ number }) => number) : 8,
    },
    y: SCORE_AXIS,
    marginBottom: 26,
    marks: [
      Plot.line(bestSoFar, { curve: "step-after", stroke: "var(--series-1)" }),
      ...dots(trials, best, ({ number }) => number),
    ],
  });
}

function scaleOf(dimension: Dimension): Plot.ScaleOptions {
  if (dimension.type === "choice") {
    const { values } = dimension;
    const tickFormat = (i: number): string =>
      clipped(String(values[i]), Math.max(4, Math.floor(48 / values.length)));
    return { type: "point", domain: values.map((_, i) => i), tickFormat };
  }
  const { type, low, high } = dimension;
  const logarithmic = type.startsWith("log-");
  const between = logarithmic ? Math.sqrt(low * high) : (low + high) / 2;
  const middle = type.endsWith("integer") ? Math.round(between) : Number(between.toPrecision(2));
  const tickFormat = (value: number): string => numberCell(value).text;
  return {
    type: logarithmic ? "log" : "linear",
    domain: [low, high],
    ticks: [low, middle, high],
    tickFormat,
    inset: 16,
  };
}

function parameterChart([key, dimension]: [string, Dimension], trials: Scored[], best?: Scored): Chart {
  const x = (trial: Scored): unknown => {
    const value = parameterOf(trial, key);
    return dimension.type === "choice" ? dimension.values.indexOf(value ?? null) : value;
  };
  return chart(`Score by ${key}${dimension.type.startsWith("log-") ? " (log scale)" : ""}`, {
    x: { label: null, ...scaleOf(dimension) },
    y: SCORE_AXIS,
    marginBottom: 26,
    marks: dots(trials, best, x),
  });
}

function trialTable({ space, trials }: Study, best?: Scored): Table {
  const valueCell = (value?: ParameterValue): Cell =>
    value === undefined ? EMPTY : typeof value === "number" ? numberCell(value) : { text: String(value) };
  const scoreCell = (trial: Trial): Cell =>
    trial === best ? { ...percentCell(trial.score), mark: "best" } : percentCell(trial.score);
  return {
    type: "table",
    id: "trials",
    title: "Trials",
    ...byColumn([
      [{ label: "Trial", words: true }, trials.map(({ number }) => numberCell(number))],
      [{ label: "Status", words: true }, trials.map(({ status }) => ({ text: status }))],
      [{ label: "Validation" }, trials.map(scoreCell)],
      ...Object.keys(space).map((key): [Column, Cell[]] => [
        { label: key },
        trials.map((trial) => valueCell(parameterOf(trial, key))),
      ]),
    ]),
    notes: [
      "Percent. A pruned trial was stopped early as hopeless, and shows the best that it reached.",
      "Validation chose the best trial, in bold, so its score is optimistic.",
    ],
  };
}

export function searchSection(study: Study): Section {
  const { name, sampler, space, trials } = study;
  const scored = trials.filter((trial): trial is Scored => trial.score !== null);
  const [best] = scored.filter(({ status }) => status === "finished").sort((a, b) => b.score - a.score);
  const blocks: Section["blocks"] = [];
  if (scored.length > 0) {
    blocks.push({
      type: "figure",
      title: "The search",
      charts: [
        progressChart(scored, best),
        ...Object.entries(space).map((entry) => parameterChart(entry, scored, best)),
      ],
      legend: [],
      notes: [
        "A dot is a finished trial, and a cross one that did not finish. The ring is the best, and the line the best so far.",
      ],
    });
  }
  const failed = trials.filter(({ status }) => status === "failed");
  return {
    title: name,
    facts: [sampler === "tpe" ? "TPE search" : "Random search", counted(trials.length, "trial")],
    headline: best
      ? `${points(best.score)}% on validation, in trial ${best.number}`
      : "No trial has finished",
    notes: [],
    blocks: [
      ...blocks,
      trialTable(study, best),
      ...failureTables(
        "Trial",
        failed.map(({ number, error }) => [String(number), error]),
      ),
    ],
  };
}
