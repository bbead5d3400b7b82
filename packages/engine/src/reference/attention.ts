import type { Tensor } from "../backend.ts";
import { range } from "../segments.ts";
import type { Attention, AttentionGradient } from "../transformer/backend.ts";
import { addScaled, dot, rowOf, valuesOf } from "./matrix.ts";

/** The thirds of `qkv`. */
const [QUERIES, KEYS, VALUES] = [0, 1, 2];

/** One token's attention in one head. */
interface Query {
  token: number;
  /** The tokens of its sequence, and the weight that it gives to each. */
  others: Int32Array;
  weights: number[];
  scale: number;
  /** A live view of this head's columns, in a row of `qkv` or of a result. */
  part(tensor: Tensor, row: number, third?: number): Float32Array;
}

function* queriesOf({ qkv, offsets, heads }: Attention): Generator<Query> {
  const size = qkv.cols / 3 / heads;
  const scale = 1 / Math.sqrt(size);
  for (let head = 0; head < heads; head++) {
    const part: Query["part"] = (tensor, row, third = 0) =>
      rowOf(tensor, row).subarray((third * heads + head) * size, (third * heads + head + 1) * size);
    for (let s = 0; s + 1 < offsets.length; s++) {
      const others = range(offsets[s], offsets[s + 1]);
      for (const token of others) {
        const scores = Array.from(
          others,
          (other) => scale * dot(part(qkv, token, QUERIES), part(qkv, other, KEYS)),
        );
        const largest = Math.max(...scores);
        const logSum = largest + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - largest), 0));
        const weights = scores.map((score) => Math.exp(score - logSum));
        yield { token, others, weights, scale, part };
      }
    }
  }
}

export function attend(out: Tensor, attention: Attention): void {
  const { qkv } = attention;
  valuesOf(out).fill(0);
  for (const { token, others, weights, part } of queriesOf(attention)) {
    for (const [k, other] of others.entries())
      addScaled(part(out, token), part(qkv, other, VALUES), weights[k]);
  }
}

export function attendGradient(out: Tensor, attention: AttentionGradient): void {
  const { qkv, gradient } = attention;
  valuesOf(out).fill(0);
  for (const { token, others, weights, scale, part } of queriesOf(attention)) {
    const dOutput = part(gradient, token);
    const dWeights = Array.from(others, (other) => dot(dOutput, part(qkv, other, VALUES)));
    const expected = weights.reduce((sum, weight, k) => sum + weight * dWeights[k], 0);
    for (const [k, other] of others.entries()) {
      const dScore = scale * weights[k] * (dWeights[k] - expected);
      addScaled(part(out, token, QUERIES), part(qkv, other, KEYS), dScore);
      addScaled(part(out, other, KEYS), part(qkv, token, QUERIES), dScore);
      addScaled(part(out, other, VALUES), dOutput, weights[k]);
    }
  }
}
