import { type Block, blockColumns, blockRows, blockWidth, type Tensor } from "@referent/engine";
import type { Arithmetic } from "./arithmetic.ts";
import type { Handle } from "./device.ts";

/** TensorFlow's arrays do not change, so writing to a tensor gives it another. */
interface Matrix extends Tensor {
  handle: Handle;
}

export const handleOf = (tensor: Tensor): Handle => (tensor as Matrix).handle;

/** A tensor from the array that `compute` ends with. Those that it makes on the way are freed. */
export function matrix(tf: Arithmetic, rows: number, cols: number, compute: () => Handle): Matrix {
  return { rows, cols, handle: tf.tidy(() => tf.reshape(compute(), [rows, cols])) };
}

/** Gives a tensor new values, which live as long as the old ones would have. */
export function assign(tf: Arithmetic, tensor: Tensor, compute: () => Handle): void {
  const old = handleOf(tensor);
  const { handle } = matrix(tf, tensor.rows, tensor.cols, compute);
  tf.move(handle, old.pool);
  tf.free(old);
  (tensor as Matrix).handle = handle;
}

/** On a GPU, TensorFlow does not check indices. */
export function checkRows(rows: Int32Array, lowest: number, tensor: Tensor): void {
  for (const row of rows) if (row < lowest || row >= tensor.rows) throw new RangeError(`No row ${row}`);
}

function gatherRows(tf: Arithmetic, x: Handle, rows: Int32Array): Handle {
  if (!rows.includes(-1)) return tf.gather(x, rows);
  const belowZeros = tf.join([tf.zeros([1, x.shape[1]]), x], 0);
  return tf.gather(
    belowZeros,
    rows.map((row) => row + 1),
  );
}

/** A block's values. They may be the tensor's own array. */
export function select(tf: Arithmetic, block: Block): Handle {
  const { tensor, rows } = block;
  const [[start], width] = [blockColumns(block), blockWidth(block)];
  const narrow = (x: Handle): Handle =>
    width === tensor.cols ? x : tf.op("Slice", [x, [0, start], [-1, width]]);
  if (!rows) return narrow(handleOf(tensor));
  checkRows(rows, -1, tensor);
  if (blockRows(block) * width === 0) return tf.zeros([rows.length, width]);
  // Whichever order copies less.
  return rows.length < tensor.rows / 2
    ? narrow(gatherRows(tf, handleOf(tensor), rows))
    : gatherRows(tf, narrow(handleOf(tensor)), rows);
}

/** The reverse of `select`: an array of the whole tensor's shape, with `values` summed into the block's place. */
export function spread(tf: Arithmetic, block: Block, values: Handle): Handle {
  const { tensor, rows } = block;
  if (rows) checkRows(rows, -1, tensor);
  const tall = rows ? tf.sumByOwner(values, rows, tensor.rows) : values;
  if (blockWidth(block) === tensor.cols) return tall;
  const [start, end] = blockColumns(block);
  return tf.join([tf.zeros([tensor.rows, start]), tall, tf.zeros([tensor.rows, tensor.cols - end])], 1);
}
