import type { Attention, AttentionGradient } from "@referent/engine";
import type { Arithmetic } from "./arithmetic.ts";
import type { Handle } from "./device.ts";
import { handleOf } from "./matrix.ts";

/** One sequence. Its arrays are [heads, tokens, headWidth], and the weights [heads, tokens, tokens]. */
interface Sequence extends Record<"queries" | "keys" | "values" | "weights", Handle> {
  scale: number;
  /** The sequence's rows of a [tokens, width] array, by head. */
  byHead(x: Handle): Handle;
}

function product(tf: Arithmetic, a: Handle, b: Handle, transpose?: "a" | "b"): Handle {
  return tf.op("BatchMatMulV2", [a, b], { adj_x: transpose === "a", adj_y: transpose === "b" });
}

/** `compute` gives arrays by head. They are laid side by side, and the sequences one below the other. */
function overSequences(
  tf: Arithmetic,
  attention: Attention,
  compute: (sequence: Sequence) => Handle[],
): Handle {
  const { qkv, offsets, heads } = attention;
  if (offsets[0] !== 0 || offsets[offsets.length - 1] !== qkv.rows)
    throw new RangeError("The offsets do not cover the rows");
  if (qkv.rows === 0) return tf.zeros([0]);
  const size = qkv.cols / 3 / heads;
  const scale = 1 / Math.sqrt(size);
  const swapped = (x: Handle): Handle => tf.op("Transpose", [x, [1, 0, 2]]);

  function one(start: number, length: number): Handle {
    const byHead = (x: Handle): Handle =>
      swapped(tf.reshape(tf.op("Slice", [x, [start, 0], [length, -1]]), [length, -1, size]));
    const [queries, keys, values] = tf.split(byHead(handleOf(qkv)), 3, 0);
    const weights = tf.op("Softmax", [tf.mul(product(tf, queries, keys, "b"), scale)]);
    return swapped(tf.join(compute({ queries, keys, values, weights, scale, byHead }), 0));
  }

  const parts = Array.from(offsets.subarray(1), (end, s) => tf.tidy(() => one(offsets[s], end - offsets[s])));
  return tf.join(parts, 0);
}

export function attend(tf: Arithmetic, attention: Attention): Handle {
  return overSequences(tf, attention, ({ weights, values }) => [product(tf, weights, values)]);
}

export function attendGradient(tf: Arithmetic, attention: AttentionGradient): Handle {
  return overSequences(tf, attention, ({ queries, keys, values, weights, scale, byHead }) => {
    const dOutput = byHead(handleOf(attention.gradient));
    const dWeights = product(tf, dOutput, values, "b");
    const expected = tf.op("Sum", [tf.mul(dWeights, weights), 2], { keep_dims: true });
    const dScores = tf.mul(tf.mul(weights, tf.sub(dWeights, expected)), scale);
    return [
      product(tf, dScores, keys),
      product(tf, dScores, queries, "a"),
      product(tf, weights, dOutput, "a"),
    ];
  });
}
