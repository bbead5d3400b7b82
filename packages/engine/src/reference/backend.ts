import type { Product, Tensor } from "../backend.ts";
import { blockRows, blockWidth, sideBySide } from "../blocks.ts";
import { dropoutFactors } from "../dropout-mask.ts";
import { ELEMENTWISE } from "../elementwise.ts";
import type { AdamWUpdate, FusedProduct, TransformerBackend } from "../transformer/backend.ts";
import { attend, attendGradient } from "./attention.ts";
import { gelu, geluSlope } from "./gelu.ts";
import { layerNorm, layerNormGradient } from "./layer-norm.ts";
import { addScaled, blockRow, dot, matrix, rowOf, valuesOf } from "./matrix.ts";
import { recur } from "./recur.ts";

function tabulate(rows: number, cols: number, element: (row: number, col: number) => number): Tensor {
  const result = matrix(rows, cols);
  for (let i = 0; i < rows; i++) for (let j = 0; j < cols; j++) result.values[i * cols + j] = element(i, j);
  return result;
}

const transpose = (x: Tensor): Tensor => tabulate(x.cols, x.rows, (i, j) => valuesOf(x)[j * x.cols + i]);

const rowsOf = (x: Tensor): Float32Array[] => Array.from({ length: x.rows }, (_, row) => rowOf(x, row));

function matmul(a: Tensor, b: Tensor, { transposeA, transposeB, bias }: Product = {}): Tensor {
  const left = rowsOf(transposeA ? transpose(a) : a);
  const right = rowsOf(transposeB ? b : transpose(b));
  return tabulate(
    left.length,
    right.length,
    (i, j) => dot(left[i], right[j]) + (bias ? valuesOf(bias)[j] : 0),
  );
}

function writeGelu(out: Tensor, x: Tensor, gradient?: Tensor): void {
  valuesOf(out).set(
    valuesOf(x).map((value, i) => (gradient ? valuesOf(gradient)[i] * geluSlope(value) : gelu(value))),
  );
}

/** Exact, whatever the precision. */
function product(out: Tensor, { a, b, addend, activation, before, ...options }: FusedProduct): void {
  const y = matmul(a, b, options);
  if (addend) addScaled(valuesOf(y), valuesOf(addend));
  if (activation === "gelu" && before) valuesOf(before).set(valuesOf(y));
  if (activation === "gelu") writeGelu(out, y);
  else if (activation === "geluGradient") writeGelu(out, before as Tensor, y);
  else valuesOf(out).set(valuesOf(y));
}

function adamW(update: AdamWUpdate): void {
  const { rate, beta1, beta2, epsilon, step, decay } = update;
  for (const [k, gradients] of rowsOf(update.gradient).entries()) {
    const row = update.rows ? update.rows[k] : k;
    const [weights, mean, variance] = [update.weights, update.mean, update.variance].map((x) =>
      rowOf(x, row),
    );
    for (let j = 0; j < gradients.length; j++) {
      const gradient = gradients[j] * update.scale;
      mean[j] = beta1 * mean[j] + (1 - beta1) * gradient;
      variance[j] = beta2 * variance[j] + (1 - beta2) * gradient ** 2;
      const spread = Math.sqrt(variance[j] / (1 - beta2 ** step)) + epsilon;
      weights[j] *= 1 - rate * decay;
      weights[j] -= (rate * mean[j]) / (1 - beta1 ** step) / spread;
    }
  }
}

/** Plain loops, written to be read. Every other back end is tested against this one. */
export function referenceBackend(): TransformerBackend {
  return {
    name: "reference",
    threads: 1,
    keep: matrix,
    tensor: matrix,
    scope: (body) => body(),
    read: (tensor) => valuesOf(tensor).slice(),
    write: (tensor, values) => valuesOf(tensor).set(values),
    close() {},

    reshape: (x, rows, cols) => matrix(rows, cols, valuesOf(x)),

    matmul,

    concat(blocks) {
      const columns = sideBySide(blocks);
      const result = matrix(
        blockRows(blocks[0]),
        blocks.map(blockWidth).reduce((a, b) => a + b),
      );
      for (const [k, row] of rowsOf(result).entries()) {
        for (const [b, block] of blocks.entries()) row.set(blockRow(block, k), columns[b][0]);
      }
      return result;
    },

    addInto(target, source, scale = 1) {
      for (let k = 0; k < blockRows(source); k++) {
        addScaled(
          blockRow(target, k),
          blockRow(source, k),
          typeof scale === "number" ? scale : valuesOf(scale)[k],
        );
      }
    },

    dots: (a, b) => tabulate(blockRows(a), 1, (k) => dot(blockRow(a, k), blockRow(b, k))),

    map(name, a, b = a) {
      const values = valuesOf(a).map((value, i) => ELEMENTWISE[name](value, valuesOf(b)[i]));
      return matrix(a.rows, a.cols, values);
    },

    dropout(x, mask) {
      const values = dropoutFactors(x.rows, x.cols, mask).map((factor, i) => factor * valuesOf(x)[i]);
      return matrix(x.rows, x.cols, values);
    },

    logSumExp: (x, offsets) =>
      tabulate(offsets.length - 1, 1, (s) => {
        const segment = valuesOf(x).subarray(offsets[s], offsets[s + 1]);
        const largest = segment.reduce((a, b) => Math.max(a, b));
        return largest + Math.log(segment.reduce((sum, value) => sum + Math.exp(value - largest), 0));
      }),

    recur,
    sumSquares: (tensors) =>
      tensors.reduce((sum, tensor) => sum + dot(valuesOf(tensor), valuesOf(tensor)), 0),
    adam: (update) => adamW({ ...update, decay: 0 }),

    // Not zeros, so that reading it before it is written shows.
    empty: (rows, cols) => tabulate(rows, cols, () => Number.NaN),
    release: (tensor) => valuesOf(tensor).fill(Number.NaN),
    pack(b, options) {
      const copy = options.transpose ? transpose(b) : matrix(b.rows, b.cols, valuesOf(b));
      return { ...copy, precision: options.precision };
    },
    product,
    gelu: writeGelu,
    sumRows(out, x) {
      valuesOf(out).fill(0);
      for (const row of rowsOf(x)) addScaled(valuesOf(out), row);
    },
    layerNorm,
    layerNormGradient,
    attend,
    attendGradient,
    adamW,
  };
}
