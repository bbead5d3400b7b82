import { ReferentError } from "@referent/common";
import type { Metric, PredictionRecord, TaskEntry } from "@referent/models";
import { share } from "@referent/models";
import type { System } from "@referent/stats";
import { readPredictions } from "@referent/stats/node";
import { type Scores, scoresWith } from "./scores.ts";

/** Predictions of any task: those about whole documents name theirs, and are neither right nor wrong. */
export const readAnyPredictions = (file: string): Promise<System> =>
  readPredictions(file, {
    isDocument: (record) => typeof record.task === "string" && !("correct" in record),
  });

/** All of the task's figures, from a file that `evaluate` or `score` wrote. Anyone else's gives only the headline. */
export function scoresOf({ file, predictions }: System, entry: TaskEntry, [headline]: Metric[]): Scores {
  const records = predictions.flatMap(({ record }) => (record?.formatVersion === undefined ? [] : [record]));
  if (records.length === 0)
    return scoresWith(
      predictions.length,
      headline.key,
      share(predictions, ({ correct }) => correct),
    );
  try {
    return { examples: records.length, ...entry.task.score(records as unknown as PredictionRecord[]) };
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new ReferentError({
      code: "PREDICTION_INVALID",
      file,
      cause: `these are not whole predictions of a ${entry.name} model`,
      remedy: "Write the file again with `referent evaluate` or `referent score`, and --predictions.",
    });
  }
}
