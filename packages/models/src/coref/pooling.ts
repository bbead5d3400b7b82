import { type Place, validate } from "@referent/common";
import { z } from "zod";
import type { Pooling } from "../entry.ts";
import { pooledScore } from "./chain-metrics.ts";

const CONLL_MEASURES = ["muc", "b3", "ceafe"] as const;

const amount = z.number().nonnegative();
const ratio = z.tuple([amount, amount]);
const predictionSchema = z.object({
  counts: z
    .object({
      withoutSingletons: z.looseRecord(z.enum(CONLL_MEASURES), z.object({ recall: ratio, precision: ratio })),
    })
    .optional(),
  names: z.object({ found: amount, expected: amount, matched: amount }).optional(),
});

const NO_RATIOS = { recall: [0, 0], precision: [0, 0] };

/** Four counts for each of the CoNLL measures, and then four for GAP: recall's two, and precision's. */
function countsOf(prediction: unknown, place: Place): number[] {
  const remedy = "Write the file again with `referent evaluate --predictions`.";
  const { counts, names } = validate(predictionSchema, prediction, {
    ...place,
    code: "PREDICTION_INVALID",
    remedy,
  });
  const { found = 0, expected = 0, matched = 0 } = names ?? {};
  const measures = CONLL_MEASURES.map((measure) => counts?.withoutSingletons[measure] ?? NO_RATIOS);
  return [
    ...measures.flatMap(({ recall, precision }) => [...recall, ...precision]),
    matched,
    expected,
    matched,
    found,
  ];
}

function f1At(totals: ArrayLike<number>, measure: number): number {
  const at = (i: number): number => totals[4 * measure + i];
  return pooledScore([{ recall: [at(0), at(1)], precision: [at(2), at(3)] }]).f1;
}

export const corefPooling: Pooling = {
  countsOf,
  headline(predictions) {
    return predictions.some((prediction) => predictionSchema.parse(prediction).counts)
      ? { name: "CoNLL F1", of: (totals) => (f1At(totals, 0) + f1At(totals, 1) + f1At(totals, 2)) / 3 }
      : { name: "GAP F1", of: (totals) => f1At(totals, 3) };
  },
};
