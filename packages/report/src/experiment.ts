import { join, resolve } from "node:path";
import { entryOf, figureAt, type Metric, type TaskEntry } from "@referent/models";
import type { Interval } from "@referent/stats";
import { type RunRecord, readMetrics, readRun, type Metric as TrainingMetric } from "referent/node";
import { checkScores, figure, type Measure, type Scores } from "./scores.ts";
import { readStored } from "./stored/read.ts";
import { RESULTS_FILE, type Results, type RunResult, resultsSchema } from "./stored/results.ts";

export interface Evaluation {
  scores: Scores;
  examples: string;
  /** A plain run may have none. */
  predictions?: string;
  /** Of the headline score, where a cross-validation has resampled its documents. */
  interval?: Interval;
}

export interface Run {
  variant: string;
  preset?: string;
  seed: number;
  fold?: string;
  record: RunRecord;
  metrics: TrainingMetric[];
  evaluations: Map<string, Evaluation>;
}

export interface Experiment extends Pick<Results, "name" | "data" | "scale" | "sample"> {
  notes: string[];
  /** Those that finished. */
  runs: Run[];
  failures: Results["runs"];
  /** The figures to show, from the headline on. */
  metrics: Metric[];
  /** A cross-validation's folds, scored together. */
  pooled: (Evaluation & { variant: string; seed: number; split: string })[];
  /** Other systems' predictions for the same examples. */
  outside?: (Evaluation & { variant: string; split: string })[];
  /** Where a split's examples share documents, how many independent ones they are worth. */
  effectiveSizes?: { variant: string; split: string; examples?: number }[];
}

/** Stands in where it is not known which of a task's figures a score is. */
export const ANY_SCORE: Metric = { name: "score", key: "score" };

/** None if no run has finished. */
export const entryIn = ({ runs }: Pick<Experiment, "runs">): TaskEntry | undefined =>
  runs[0] && entryOf(runs[0].record.config);

export const reportingOf = (experiment: Pick<Experiment, "runs">): NonNullable<TaskEntry["report"]> =>
  entryIn(experiment)?.report ?? {};

export const headlineMeasure = ({ metrics }: Experiment): Measure => figure(metrics[0].key);

/** The headline's name, to start a title with. */
export const metricName = ({ metrics: [{ name }] }: Experiment): string =>
  name[0].toUpperCase() + name.slice(1);

const DAMAGED = {
  code: "RESULTS_DAMAGED",
  remedy: "Restore the file, or run the command that wrote it again.",
};

export const readTraining = async (folder: string): Promise<Pick<Run, "record" | "metrics">> => ({
  record: await readRun(folder),
  metrics: await readMetrics(folder),
});

/** Those of the task's metrics that some run has a figure for. */
export function metricsOf(runs: Run[]): Metric[] {
  const scores = runs.flatMap(({ evaluations }) => [...evaluations.values()].map((one) => one.scores));
  const declared = entryIn({ runs })?.metrics ?? [];
  const found = declared.filter(({ key }) => scores.some((one) => figureAt(one, key) !== undefined));
  return found.length > 0 ? found : [ANY_SCORE];
}

export async function readExperiment(folder: string): Promise<Experiment> {
  const file = join(folder, RESULTS_FILE);
  const { runs: listed, pooled = [], notes = [], ...about } = await readStored(file, resultsSchema);
  const located = (stored: RunResult["evaluations"][string], entry?: TaskEntry): Evaluation => ({
    scores: checkScores(stored.scores, entry?.metrics ?? [], { ...DAMAGED, file }),
    examples: resolve(folder, stored.examples),
    predictions: resolve(folder, stored.predictions),
  });
  const runs: Run[] = [];
  for (const run of listed.filter(({ status }) => status === "finished")) {
    const training = await readTraining(resolve(folder, run.folder));
    const entry = entryOf(training.record.config);
    const evaluations = Object.entries(run.evaluations).map(
      ([split, one]) => [split, located(one, entry)] as const,
    );
    runs.push({ ...run, ...training, evaluations: new Map(evaluations) });
  }
  return {
    ...about,
    notes,
    runs,
    failures: listed.filter(({ status }) => status === "failed"),
    metrics: metricsOf(runs),
    pooled: pooled.map((one) => ({ ...one, ...located(one, entryIn({ runs })) })),
  };
}
