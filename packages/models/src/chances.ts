// Between scores and chances, on plain numbers.
import { z } from "zod";

/** An answer with this score or more is offered as sure, and `evaluate` says how often it is right. */
export const SURE = 0.9;

/** Keeps a logit finite. */
const EDGE = 1e-4;

export function logit(chance: number): number {
  const bounded = Math.min(1 - EDGE, Math.max(EDGE, chance));
  return Math.log(bounded / (1 - bounded));
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Turns a run of logits into chances, in place. */
export function softmax(values: Float32Array, start = 0, end = values.length): Float32Array {
  let [largest, total] = [Number.NEGATIVE_INFINITY, 0];
  for (let i = start; i < end; i++) largest = Math.max(largest, values[i]);
  for (let i = start; i < end; i++) {
    values[i] = Math.exp(values[i] - largest);
    total += values[i];
  }
  for (let i = start; i < end; i++) values[i] /= total;
  return values;
}

/** A line through the logit of a score (Platt 1999). */
export const calibrationSchema = z
  .strictObject({ slope: z.number().positive().default(1), shift: z.number().default(0) })
  .prefault({});

export const calibrated = (chance: number, { slope, shift }: z.infer<typeof calibrationSchema>): number =>
  sigmoid(shift + slope * logit(chance));
