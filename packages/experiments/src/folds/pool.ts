import { existsSync } from "node:fs";
import { parseJson, seeded } from "@referent/common";
import { fileSource, readLines, writeJson, writeJsonLines } from "@referent/common/node";
import { type Config, entryOf, type PredictionRecord } from "@referent/models";
import type { JobType } from "../jobs/planned-job.ts";
import { linesByDocument } from "./documents.ts";

export interface Pool {
  config: Config;
  /** The whole split. */
  examples: string;
  /** Each fold's predictions for its own documents. */
  parts: string[];
  predictions: string;
  /** Gets `{scores, interval}`. */
  scores: string;
}

const RESAMPLES = 2000;

async function readParts(files: string[]): Promise<PredictionRecord[]> {
  const predictions: PredictionRecord[] = [];
  for (const file of files) {
    for await (const { text, line } of readLines(fileSource(file))) {
      if (text !== "") predictions.push(parseJson(text, { file, line }) as PredictionRecord);
    }
  }
  return predictions;
}

async function byDocument(predictions: PredictionRecord[], examples: string): Promise<PredictionRecord[][]> {
  const documentOf = new Map<string, string>();
  for await (const { id, document } of linesByDocument(examples)) documentOf.set(id, document);
  const documents = new Map<string, PredictionRecord[]>();
  for (const prediction of predictions) {
    const name = documentOf.get(prediction.id) ?? prediction.id;
    if (!documents.has(name)) documents.set(name, []);
    documents.get(name)?.push(prediction);
  }
  return [...documents.values()];
}

/** A 95% interval that resamples whole documents, since one author's examples are alike. */
function interval(
  documents: PredictionRecord[][],
  score: (predictions: PredictionRecord[]) => number,
): number[] {
  const random = seeded("documents");
  const scores = Float64Array.from({ length: RESAMPLES }, () =>
    score(documents.flatMap(() => documents[random.below(documents.length)])),
  ).sort();
  return [0.025, 0.975].map((quantile) => scores[Math.floor(quantile * RESAMPLES)]);
}

/** Scores all the folds' predictions as one set. For a figure such as F1, that is not the mean of the folds' own. */
const pooling: JobType<Pool> = {
  module: import.meta.url,
  async run(pool) {
    if ([pool.predictions, pool.scores].every(existsSync)) return;
    const { task } = entryOf(pool.config);
    const predictions = await readParts(pool.parts);
    const documents = await byDocument(predictions, pool.examples);
    const headline = (some: PredictionRecord[]): number => task.headline(task.score(some));
    const result = { scores: task.score(predictions), interval: interval(documents, headline) };
    await writeJsonLines(pool.predictions, predictions, { overwrite: true });
    await writeJson(pool.scores, result, { overwrite: true });
  },
};

export default pooling;
