import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { distinct } from "@referent/common";
import { entryOf, headlineOf, type Metric } from "@referent/models";
import { systemNames } from "@referent/stats/node";
import type { RunRecord } from "referent/node";
import {
  ANY_SCORE,
  type Evaluation,
  type Experiment,
  metricsOf,
  type Run,
  readTraining,
} from "./experiment.ts";
import { readAnyPredictions, scoresOf } from "./predictions-file.ts";
import { scoresWith } from "./scores.ts";

/** `test.predictions.jsonl` in a run's folder is for the split `test`, and `predictions.jsonl` for validation. */
const PREDICTIONS = /^(?:(.+)\.)?predictions\.jsonl$/;

type PlainRun = Run & { folder: string; notes: string[]; collapse?: string };

/** A run does not record which figure chose its model, and with several that may depend on its examples. */
function recordedMetric(config: RunRecord["config"]): Metric {
  const { metrics, report } = entryOf(config);
  return report?.rightOrWrong || metrics.length === 1 ? metrics[0] : ANY_SCORE;
}

/** All that `train` alone leaves is its best validation score. */
function validationOf({ best, data, config }: RunRecord): [string, Evaluation][] {
  if (!best) return [];
  const scores = scoresWith(data.valid.examples, recordedMetric(config).key, best.score);
  return [["valid", { scores, examples: data.valid.path }]];
}

async function readPlainRun(folder: string, variant: string): Promise<PlainRun> {
  const { record, metrics } = await readTraining(folder);
  const entry = entryOf(record.config);
  const notes =
    record.status === "finished" ? [] : [`${variant} has not finished: its score is the best so far.`];
  const evaluations = new Map(validationOf(record));
  for (const name of (await readdir(folder)).filter((one) => PREDICTIONS.test(one)).sort()) {
    const [, split = "valid"] = PREDICTIONS.exec(name) ?? [];
    const predictions = join(folder, name);
    const scores = scoresOf(await readAnyPredictions(predictions), entry, entry.metrics);
    // The file does not say which examples it is for, so it must reproduce the run's validation score.
    const isValidation =
      scores.examples === record.data.valid.examples &&
      headlineOf(entry.metrics, scores).score === record.best?.score;
    if (split !== "valid") evaluations.set(split, { scores, examples: split, predictions });
    else if (isValidation) evaluations.set(split, { scores, examples: record.data.valid.path, predictions });
    else
      notes.push(
        `${variant}'s ${name} is left out: it does not match its validation. If it is for test examples, call it test.predictions.jsonl.`,
      );
  }
  const valid = evaluations.get("valid");
  const collapse = valid?.predictions && entry.collapse?.(valid.scores);
  return { folder, variant, seed: record.seed, record, metrics, evaluations, notes, collapse };
}

/** Runs that differ only in their seeds are one variant, named by what their names share. */
function withSeedsJoined(runs: PlainRun[]): PlainRun[] {
  const setUp = ({ record: { config, data } }: Run): unknown[] => [
    config,
    data.train.sha256,
    data.init?.sha256,
    data.vectors?.sha256,
  ];
  const named = runs.map((run) => {
    const twins = runs.filter((other) => isDeepStrictEqual(setUp(other), setUp(run)));
    if (twins.length === 1 || distinct(twins.map(({ seed }) => seed)).length < twins.length)
      return { run, twins: [run], stem: run.variant };
    const stems = distinct(twins.map(({ variant }) => variant.replace(/[-_./ ]*(seed)?[-_ ]?\d+$/i, "")));
    return { run, twins, stem: (stems.length === 1 && stems[0]) || twins[0].variant };
  });
  return named.map(({ run, twins, stem }) => {
    const isTaken = named.some((other) => other.stem === stem && !twins.includes(other.run));
    return { ...run, variant: isTaken ? twins[0].variant : stem };
  });
}

/** Plain runs as experiments: one for each task and validation file. */
export async function readPlainRuns(folders: string[]): Promise<Experiment[]> {
  const runs: PlainRun[] = [];
  for (const [i, name] of systemNames(folders).entries()) runs.push(await readPlainRun(folders[i], name));
  const groupOf = ({ record }: Run): string => `${record.config.task} ${record.data.valid.sha256}`;
  return distinct(runs.map(groupOf)).map((group) => {
    const members = withSeedsJoined(runs.filter((run) => groupOf(run) === group));
    const sound = members.filter(({ collapse }) => !collapse);
    const failures = members.flatMap(({ variant, seed, folder, collapse }): Experiment["failures"] =>
      collapse
        ? [
            {
              variant,
              seed,
              folder,
              status: "failed",
              error: `its training collapsed: ${collapse}`,
              evaluations: {},
            },
          ]
        : [],
    );
    return {
      name: `Runs validated on ${basename(members[0].record.data.valid.path)}`,
      notes: members.flatMap(({ notes }) => notes),
      runs: sound,
      failures,
      metrics: metricsOf(sound),
      pooled: [],
    };
  });
}
