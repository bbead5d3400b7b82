import type {
  Backend,
  FusedProduct,
  Normalisation,
  NormalisationGradient,
  Tensor,
  TransformerBackend,
} from "@referent/engine";
import { adam } from "./adam.ts";
import type { Arithmetic } from "./arithmetic.ts";
import { attend, attendGradient } from "./attention.ts";
import type { Handle } from "./device.ts";
import { assign, handleOf, matrix } from "./matrix.ts";

/** Φ(x) */
const normalCdf = (tf: Arithmetic, x: Handle): Handle =>
  tf.mul(tf.add(tf.op("Erf", [tf.mul(x, Math.SQRT1_2)]), 1), 0.5);

function gelu(tf: Arithmetic, x: Handle, gradient?: Handle): Handle {
  if (!gradient) return tf.mul(x, normalCdf(tf, x));
  const density = tf.mul(tf.op("Exp", [tf.mul(tf.mul(x, x), -0.5)]), 1 / Math.sqrt(2 * Math.PI));
  return tf.mul(gradient, tf.add(normalCdf(tf, x), tf.mul(x, density)));
}

/** A column. */
const rowMeans = (tf: Arithmetic, x: Handle): Handle => tf.op("Mean", [x, 1], { keep_dims: true });

const sumRows = (tf: Arithmetic, x: Handle): Handle => tf.op("Sum", [x, 0]);

/** The operations of a transformer, all in 32-bit floats whatever the precision. */
export function withTransformer<B extends Backend>(tf: Arithmetic, backend: B): B & TransformerBackend {
  const { add, sub, mul } = tf;

  function product(out: Tensor, { a, b, addend, activation, before, ...options }: FusedProduct): void {
    tf.scope(() => {
      const plain = handleOf(backend.matmul(a, b, options));
      const y = addend ? add(plain, handleOf(addend)) : plain;
      if (activation === "gelu" && before) assign(tf, before, () => y);
      assign(tf, out, () => {
        if (activation === "geluGradient") return gelu(tf, handleOf(before as Tensor), y);
        return activation ? gelu(tf, y) : y;
      });
    });
  }

  function layerNorm(out: Tensor, { x, mask, residual, gain, bias, epsilon, state }: Normalisation): void {
    tf.scope(() => {
      const dropped = handleOf(mask ? backend.dropout(x, mask) : x);
      const sum = residual ? add(dropped, handleOf(residual)) : dropped;
      const centred = sub(sum, rowMeans(tf, sum));
      const scales = tf.op("Rsqrt", [add(rowMeans(tf, mul(centred, centred)), epsilon)]);
      const normalised = mul(centred, scales);
      assign(tf, out, () => add(mul(normalised, handleOf(gain)), handleOf(bias)));
      if (!state) return;
      assign(tf, state.normalised, () => normalised);
      assign(tf, state.scales, () => scales);
    });
  }

  function layerNormGradient(
    out: Tensor,
    { gradient, gain, state, dGain, dBias }: NormalisationGradient,
  ): void {
    const [dResult, normalised] = [handleOf(gradient), handleOf(state.normalised)];
    if (dGain) assign(tf, dGain, () => sumRows(tf, mul(dResult, normalised)));
    if (dBias) assign(tf, dBias, () => sumRows(tf, dResult));
    assign(tf, out, () => {
      const dNormalised = mul(dResult, handleOf(gain));
      const along = mul(normalised, rowMeans(tf, mul(dNormalised, normalised)));
      return mul(sub(sub(dNormalised, rowMeans(tf, dNormalised)), along), handleOf(state.scales));
    });
  }

  return {
    ...backend,
    empty: (rows, cols) => backend.tensor(rows, cols),
    pack(b, { precision, transpose }) {
      const packed = transpose
        ? matrix(tf, b.cols, b.rows, () => tf.op("Transpose", [handleOf(b), [1, 0]]))
        : backend.concat([{ tensor: b }]);
      tf.move(handleOf(packed), tf.lasting);
      return { ...packed, precision };
    },
    product,
    sumRows: (out, x) => assign(tf, out, () => sumRows(tf, handleOf(x))),
    gelu: (out, x, gradient) => assign(tf, out, () => gelu(tf, handleOf(x), gradient && handleOf(gradient))),
    layerNorm,
    layerNormGradient,
    attend: (out, attention) => assign(tf, out, () => attend(tf, attention)),
    attendGradient: (out, attention) => assign(tf, out, () => attendGradient(tf, attention)),
    adamW: (update) => adam(tf, update, update.decay),
  };
}
