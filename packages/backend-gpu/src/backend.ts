import {
  type Backend,
  blockRows,
  blockWidth,
  dropoutFactors,
  type Elementwise,
  ownersOf,
  type Tensor,
  type TransformerBackend,
} from "@referent/engine";
import { adam } from "./adam.ts";
import { type Arithmetic, withArithmetic } from "./arithmetic.ts";
import { loadTensorflow } from "./binding.ts";
import { createDevice, type Handle } from "./device.ts";
import { assign, handleOf, matrix, select, spread } from "./matrix.ts";
import { recur } from "./recur.ts";
import { withTransformer } from "./transformer.ts";

export interface TensorflowBackend extends Backend {
  /** The library and the device, such as "TensorFlow 2.15.0 on the CPU". */
  readonly instructions: string;
  /** Why it computes on the CPU, if it does. */
  readonly noGpu?: string;
  /** How many arrays TensorFlow holds in this process, for finding leaks. */
  liveArrays(): number;
}

const FUNCTIONS: Record<Elementwise, (tf: Arithmetic, a: Handle, b: Handle) => Handle> = {
  add: (tf, a, b) => tf.add(a, b),
  subtract: (tf, a, b) => tf.sub(a, b),
  multiply: (tf, a, b) => tf.mul(a, b),
  abs: (tf, x) => tf.op("Abs", [x]),
  absGradient: (tf, gradient, input) => tf.mul(gradient, tf.op("Sign", [input])),
  elu: (tf, x) => tf.op("Elu", [x]),
  eluGradient: (tf, gradient, output) => tf.op("EluGrad", [gradient, output]),
  exp: (tf, x) => tf.op("Exp", [x]),
};

function logSumExp(tf: Arithmetic, x: Handle, offsets: Int32Array): Handle {
  const [owners, count] = [ownersOf(offsets), offsets.length - 1];
  const largest = tf.op("UnsortedSegmentMax", [x, owners, count]);
  const terms = tf.op("Exp", [tf.sub(x, tf.gather(largest, owners))]);
  return tf.add(largest, tf.op("Log", [tf.sumByOwner(terms, owners, count)]));
}

/** The Backend on TensorFlow: a CUDA device if there is one, and otherwise `threads` of the CPU, by default all. */
export function tensorflowBackend(
  options: { threads?: number; requireGpu?: boolean } = {},
): TensorflowBackend & TransformerBackend {
  const { binding, threads, device, noGpu } = loadTensorflow(options.threads, options.requireGpu);
  const tf = withArithmetic(createDevice(binding));

  const tensor = (rows: number, cols: number, values?: Float32Array): Tensor =>
    matrix(tf, rows, cols, () => (values ? tf.floats(values, [values.length]) : tf.zeros([rows, cols])));

  const backend: TensorflowBackend = {
    name: "tensorflow",
    threads,
    instructions: `TensorFlow ${binding.TF_Version} on the ${device}`,
    device,
    noGpu,
    liveArrays: () => binding.getNumOfTensors(),
    tensor,
    keep(rows, cols, values) {
      const kept = tensor(rows, cols, values);
      tf.move(handleOf(kept), tf.lasting);
      return kept;
    },
    scope: tf.scope,
    read: (x) => tf.read(handleOf(x)),
    write: (x, values) => assign(tf, x, () => tf.floats(values, [values.length])),
    close: tf.close,

    reshape: (x, rows, cols) => matrix(tf, rows, cols, () => handleOf(x)),

    matmul: (a, b, { transposeA = false, transposeB = false, bias } = {}) =>
      matrix(tf, transposeA ? a.cols : a.rows, transposeB ? b.rows : b.cols, () => {
        const transposes = { transpose_a: transposeA, transpose_b: transposeB };
        const product = tf.op("MatMul", [handleOf(a), handleOf(b)], transposes);
        return bias ? tf.add(product, handleOf(bias)) : product;
      }),

    concat(blocks) {
      const cols = blocks.map(blockWidth).reduce((a, b) => a + b);
      return matrix(tf, blockRows(blocks[0]), cols, () => {
        const parts = blocks.map((block) => select(tf, block));
        // Adam overwrites a table's array, so a copy may not share it.
        return parts.length === 1 && !blocks[0].rows ? tf.op("DeepCopy", parts) : tf.join(parts, 1);
      });
    },

    addInto(target, source, scale = 1) {
      assign(tf, target.tensor, () => {
        const values = select(tf, source);
        const scaled =
          scale === 1 ? values : tf.mul(values, typeof scale === "number" ? scale : handleOf(scale));
        return tf.add(handleOf(target.tensor), spread(tf, target, scaled));
      });
    },

    dots: (a, b) =>
      matrix(tf, blockRows(a), 1, () => tf.op("Sum", [tf.mul(select(tf, a), select(tf, b)), 1])),

    map: (name, a, b = a) => matrix(tf, a.rows, a.cols, () => FUNCTIONS[name](tf, handleOf(a), handleOf(b))),

    // The mask is drawn on the host, as its hash is on 32-bit integers, which TensorFlow keeps off the GPU.
    dropout: (x, mask) =>
      matrix(tf, x.rows, x.cols, () =>
        tf.mul(handleOf(x), tf.floats(dropoutFactors(x.rows, x.cols, mask), [x.rows, x.cols])),
      ),

    logSumExp: (x, offsets) => matrix(tf, offsets.length - 1, 1, () => logSumExp(tf, handleOf(x), offsets)),

    recur: (recurrence) => recur(tf, recurrence),

    sumSquares: (tensors) =>
      tf.scope(() => {
        const halves = tensors.map((x) => tf.op("L2Loss", [handleOf(x)]));
        return 2 * tf.read(halves.reduce((sum, half) => tf.add(sum, half), tf.floats(0)))[0];
      }),

    adam: (update) => adam(tf, update),
  };
  return withTransformer(tf, backend);
}
