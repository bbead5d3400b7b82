import { join, resolve } from "node:path";
import { validate } from "@referent/common";
import { type Metric, type RunRecord, readMetrics, readRun } from "referent/node";
import { reportedScoresSchema, type Scores } from "./scores.ts";
import { readStored } from "./stored/read.ts";
import { RESULTS_FILE, type Results, resultsSchema } from "./stored/results.ts";

export interface Evaluation {
  scores: Scores;
  examples: string;
  /** A plain run may have none. */
  predictions?: string;
}

export interface Run {
  variant: string;
  preset?: string;
  seed: number;
  fold?: string;
  record: RunRecord;
  metrics: Metric[];
  evaluations: Map<string, Evaluation>;
}

export interface Experiment extends Pick<Results, "name" | "data" | "scale" | "sample"> {
  notes: string[];
  /** Those that finished. */
  runs: Run[];
  failures: Results["runs"];
}

export const taskOf = ({ runs }: Experiment): string => runs[0]?.record.config.task ?? "";

export const isRanker = (experiment: Experiment): boolean => taskOf(experiment) === "ranker";

/** The tasks with one right or wrong answer an example. Any other has only its training reported. */
export const METRICS = new Map([
  ["reader", "Accuracy"],
  ["ranker", "Success@1"],
]);

export const metricName = (experiment: Experiment): string => METRICS.get(taskOf(experiment)) ?? "Score";

const DAMAGED = {
  code: "RESULTS_DAMAGED",
  remedy: "Restore the file, or run the command that wrote it again.",
};

export const readTraining = async (folder: string): Promise<Pick<Run, "record" | "metrics">> => ({
  record: await readRun(folder),
  metrics: await readMetrics(folder),
});

export async function readExperiment(folder: string): Promise<Experiment> {
  const file = join(folder, RESULTS_FILE);
  const { runs: listed, notes = [], ...about } = await readStored(file, resultsSchema);
  const runs: Run[] = [];
  for (const run of listed.filter(({ status }) => status === "finished")) {
    const evaluations = new Map<string, Evaluation>();
    for (const [split, { scores, examples, predictions }] of Object.entries(run.evaluations)) {
      evaluations.set(split, {
        scores: validate(reportedScoresSchema, scores, { ...DAMAGED, file }),
        examples: resolve(folder, examples),
        predictions: resolve(folder, predictions),
      });
    }
    runs.push({ ...run, ...(await readTraining(resolve(folder, run.folder))), evaluations });
  }
  return { ...about, notes, runs, failures: listed.filter(({ status }) => status === "failed") };
}
