import { gather, logSumExp, offsetsOf, subtract, sum, type Value } from "@referent/engine";
import { joinIds } from "./packed.ts";

/** A column of scores, in one segment for each softmax. */
export interface Scores {
  scores: Value;
  offsets: Int32Array;
}

/** Σ −log of the mass that each segment's softmax puts on its `right` entries. */
export function pointerLoss({ scores, offsets }: Scores, right: number[][]): Value {
  const rows = joinIds(right.map((entries, s) => entries.map((entry) => offsets[s] + entry)));
  const mass = logSumExp(gather(scores, rows), offsetsOf(right.map((entries) => entries.length)));
  return sum(subtract(logSumExp(scores, offsets), mass));
}
