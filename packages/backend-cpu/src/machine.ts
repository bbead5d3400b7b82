import type { Tensor } from "@referent/engine";

/** In the order of the tables in c/float32.c, c/bfloat16.c and c/int8.c. */
export const KERNELS = [
  "matmul",
  "packRecurrent",
  "moveRows",
  "dots",
  "map",
  "dropout",
  "logSumExp",
  "sumSquares",
  "adam",
  "recurForward",
  "recurBackward",
  "gelu",
  "sumRows",
  "layerNorm",
  "layerNormGradient",
  "float32.prepare",
  "float32.pack",
  "float32.multiply",
  "float32.attend",
  "float32.attendGradient",
  "bfloat16.prepare",
  "bfloat16.pack",
  "bfloat16.multiply",
  "bfloat16.attend",
  "bfloat16.attendGradient",
  "int8.prepare",
  "int8.pack",
  "int8.multiply",
] as const;

export type KernelName = (typeof KERNELS)[number];

/** As in c/call.h. */
export const MAX_MATRICES = 12;
export const MAX_NUMBERS = 8;
export const SCRATCH_FLOATS = 1 << 19;

/** As in c/kernels/tile.h. */
export const PANEL = 16;
export const TILE_ROWS = 6;

/** A view into memory that the kernels can reach. */
export interface Matrix extends Tensor {
  readonly buffer: Float32Array;
  readonly offset: number;
  readonly stride: number;
}

/** What runs the C kernels: the native addon, or their WebAssembly build. */
export interface Machine {
  readonly name: string;
  readonly instructions: string;
  readonly threads: number;
  /** Whether it has the bfloat16 kernels. */
  readonly bfloat16: boolean;
  /** How many of its int8 kernels' integers fill 32 bits. */
  readonly integersPerWord: number;
  /** How many such words it sums in 16 bits at a time, or 0 if it sums in 32. */
  readonly runWords: number;
  /** Memory aligned to a cache line, which lasts until `close`. */
  allocate(floats: number): Float32Array;
  /** Runs every task of a kernel, and throws if it refuses its arguments. */
  run(kernel: KernelName, tasks: number, matrices: (Matrix | undefined)[], numbers: number[]): void;
  close(): void;
}

export function columnsOf(matrix: Matrix, start: number, end: number): Matrix {
  if (start < 0 || end < start || end > matrix.cols) throw new RangeError(`No columns ${start} to ${end}`);
  const { buffer, offset, rows, stride } = matrix;
  return { buffer, offset: offset + start, rows, cols: end - start, stride };
}

export function rowsOf({ buffer, offset, cols, stride }: Matrix, start: number, end: number): Matrix {
  return { buffer, offset: offset + start * stride, rows: end - start, cols, stride };
}

/** The values of a matrix without gaps between its rows. */
export function valuesOf({ buffer, offset, rows, cols }: Matrix): Float32Array {
  return buffer.subarray(offset, offset + rows * cols);
}

/** How many tasks a job of about `operations` deserves. Below this size, sharing costs more than it saves. */
export function tasksFor({ threads }: Machine, operations: number): number {
  return Math.max(1, Math.min(threads, Math.floor(operations / 16_384)));
}

/** The same, for a job whose tasks each make a partial sum. Its result would otherwise depend on the threads. */
export function sharesFor(operations: number): number {
  return Math.min(16, 2 ** Math.floor(Math.log2(Math.max(1, operations / 65_536))));
}
