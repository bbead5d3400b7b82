import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { distinct } from "@referent/common";
import { entryOf, type Metric, share } from "@referent/models";
import { readPredictions, systemNames } from "@referent/stats/node";
import type { RunRecord } from "referent/node";
import { ANY_SCORE, type Evaluation, type Experiment, type Run, readTraining } from "./experiment.ts";
import { scoresWith } from "./scores.ts";

const PREDICTIONS_FILE = "predictions.jsonl";

/** The file does not say which examples it is for, so it must reproduce the run's validation score. */
async function isValidation(file: string, { best, data }: RunRecord): Promise<boolean> {
  const { predictions } = await readPredictions(file);
  const score = share(predictions, ({ correct }) => correct);
  return predictions.length === data.valid.examples && score === best?.score;
}

/** A run does not record which figure chose its model, and with several that may depend on its examples. */
function metricsOf(config: RunRecord["config"]): Metric[] {
  const { metrics, report } = entryOf(config);
  return report?.rightOrWrong || metrics.length === 1 ? metrics : [ANY_SCORE];
}

/** All that `train` alone leaves is its best validation score. */
function validationOf({ best, data, config }: RunRecord, predictions?: string): [string, Evaluation][] {
  if (!best) return [];
  const scores = scoresWith(data.valid.examples, metricsOf(config)[0].key, best.score);
  return [["valid", { scores, examples: data.valid.path, predictions }]];
}

async function readPlainRun(folder: string, variant: string): Promise<Run & { notes: string[] }> {
  const { record, metrics } = await readTraining(folder);
  const file = join(folder, PREDICTIONS_FILE);
  const offered = entryOf(record.config).report?.rightOrWrong === true && existsSync(file);
  const predictions = offered && (await isValidation(file, record)) ? file : undefined;
  const notes = [
    record.status !== "finished" && `${variant} has not finished: its score is the best so far.`,
    offered &&
      !predictions &&
      `${variant}'s ${PREDICTIONS_FILE} is left out: it does not match its validation.`,
  ].filter((note) => note !== false);
  const evaluations = new Map(validationOf(record, predictions));
  return { variant, seed: record.seed, record, metrics, evaluations, notes };
}

/** Plain runs as experiments: one for each task and validation file, in which each run is a variant. */
export async function readPlainRuns(folders: string[]): Promise<Experiment[]> {
  const runs: (Run & { notes: string[] })[] = [];
  for (const [i, name] of systemNames(folders).entries()) runs.push(await readPlainRun(folders[i], name));
  const groupOf = ({ record }: Run): string => `${record.config.task} ${record.data.valid.sha256}`;
  return distinct(runs.map(groupOf)).map((group) => {
    const members = runs.filter((run) => groupOf(run) === group);
    return {
      name: `Runs validated on ${basename(members[0].record.data.valid.path)}`,
      notes: members.flatMap(({ notes }) => notes),
      runs: members,
      failures: [],
      metrics: metricsOf(members[0].record.config),
      pooled: [],
    };
  });
}
