import type { Block, Tensor } from "../backend.ts";
import { blockColumns } from "../blocks.ts";

interface Matrix extends Tensor {
  values: Float32Array;
}

export function matrix(rows: number, cols: number, values?: Float32Array): Matrix {
  return { rows, cols, values: values?.slice() ?? new Float32Array(rows * cols) };
}

export const valuesOf = (tensor: Tensor): Float32Array => (tensor as Matrix).values;

/** A live view of one row. */
export function rowOf(tensor: Tensor, row: number): Float32Array {
  return valuesOf(tensor).subarray(row * tensor.cols, (row + 1) * tensor.cols);
}

/** A live view of a block's kth row, or spare zeros for row -1. */
export function blockRow(block: Block, k: number): Float32Array {
  const [start, end] = blockColumns(block);
  const row = block.rows ? block.rows[k] : k;
  return row < 0 ? new Float32Array(end - start) : rowOf(block.tensor, row).subarray(start, end);
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** target += scale · source */
export function addScaled(target: Float32Array, source: ArrayLike<number>, scale = 1): void {
  for (let i = 0; i < target.length; i++) target[i] += scale * source[i];
}
