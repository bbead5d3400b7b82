import {
  constant,
  dots,
  gather,
  logSoftmax,
  logSumExp,
  offsetsOf,
  range,
  reshape,
  scale,
  subtract,
  sum,
  type Value,
} from "@referent/engine";
import { joinIds } from "./packed.ts";

/** A column of scores, in one segment for each softmax. */
export interface Scores {
  scores: Value;
  offsets: Int32Array;
}

/** A segment for each row of a matrix. */
export function byRow(logits: Value): Scores {
  const { rows, cols } = logits.tensor;
  return { scores: reshape(logits, rows * cols, 1), offsets: range(0, rows + 1).map((row) => row * cols) };
}

/** Σ −chance · log softmax, given a chance for each entry. A segment's chances need not sum to 1. */
export function softLoss({ scores, offsets }: Scores, chances: Float32Array): Value {
  return scale(sum(dots(logSoftmax(scores, offsets), constant(scores.tape, chances.length, 1, chances))), -1);
}

/** Σ −log of the mass that each segment's softmax puts on its `right` entries. */
export function pointerLoss({ scores, offsets }: Scores, right: number[][]): Value {
  const rows = joinIds(right.map((entries, s) => entries.map((entry) => offsets[s] + entry)));
  const mass = logSumExp(gather(scores, rows), offsetsOf(right.map((entries) => entries.length)));
  return sum(subtract(logSumExp(scores, offsets), mass));
}
