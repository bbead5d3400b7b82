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
  book: z.object({ all: ratio }).optional(),
});

const NO_RATIOS = { recall: [0, 0], precision: [0, 0] };

/** Four counts for each of the CoNLL measures, then four for GAP (recall's two, and precision's), and a book's two. */
function countsOf(prediction: unknown, place: Place): number[] {
  const remedy = "Write the file again with `referent evaluate --predictions`.";
  const { counts, names, book } = validate(predictionSchema, prediction, {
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
    ...(book?.all ?? [0, 0]),
  ];
}

function f1At(totals: ArrayLike<number>, measure: number): number {
  const at = (i: number): number => totals[4 * measure + i];
  return pooledScore([{ recall: [at(0), at(1)], precision: [at(2), at(3)] }]).f1;
}

export const corefPooling: Pooling = {
  countsOf,
  headline(predictions) {
    const parsed = predictions.map((prediction) => predictionSchema.parse(prediction));
    if (parsed.every(({ book }) => book))
      return { name: "Whole books", of: (totals) => totals[16] / (totals[17] || 1) };
    return parsed.some(({ counts }) => counts)
      ? { name: "CoNLL F1", of: (totals) => (f1At(totals, 0) + f1At(totals, 1) + f1At(totals, 2)) / 3 }
      : { name: "GAP F1", of: (totals) => f1At(totals, 3) };
  },
};
