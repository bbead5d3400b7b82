/** A row-major matrix of 32-bit floats. Only the back end that made it knows where they are. */
export interface Tensor {
  readonly rows: number;
  readonly cols: number;
}

/** Some rows and a run of columns of a tensor. What is left out means all. */
export interface Block {
  tensor: Tensor;
  /** In any order, with repeats. Row -1 reads as zeros, and what is written to it is discarded. */
  rows?: Int32Array;
  columns?: readonly [start: number, end: number];
}

export interface Product {
  transposeA?: boolean;
  transposeB?: boolean;
  /** [1, cols], added to every row. */
  bias?: Tensor;
}

/** The functions of `elementwise.ts`. */
export type Elementwise =
  "add" | "subtract" | "multiply" | "abs" | "absGradient" | "elu" | "eluGradient" | "exp";

/** A dropout mask, as `dropoutFactors` defines it. */
export interface Mask {
  rate: number;
  seed: number;
  /** Rows with the same key share a mask. By default a row's key is its position. */
  keys?: Int32Array;
}

/**
 * Both directions of a recurrent layer over packed sequences, with PyTorch's equations and gate order.
 * `gates` columns below are the forward direction's gates and then the backward's, each `units` wide.
 */
export interface Recurrence {
  cell: "gru" | "lstm";
  /** Sequence s is rows offsets[s] up to offsets[s + 1], and is not empty. */
  offsets: Int32Array;
  /** [tokens, gates]: the projected inputs. The back end may overwrite them. */
  inputs: Tensor;
  /** [sequences, gates]: added to the inputs at every step of a sequence. It carries the input bias. */
  perSequence: Tensor;
  /** [units, gates] */
  weight: Tensor;
  /** [1, gates]: added to the recurrent product. A GRU has one, and an LSTM none. */
  bias?: Tensor;
  /** Whether `backward` may be called. */
  differentiable: boolean;
}

export interface Recurrent {
  /** [tokens, 2·units]: the forward state, then the backward. */
  states: Tensor;
  /** Called at most once. The back end may overwrite `gradient`. */
  backward(gradient: Tensor): Pick<Recurrence, "inputs" | "perSequence" | "weight" | "bias">;
}

export interface AdamUpdate {
  weights: Tensor;
  mean: Tensor;
  variance: Tensor;
  gradient: Tensor;
  /** The distinct rows that `gradient` is for. The others, and their moments, stay as they are. */
  rows?: Int32Array;
  /** Multiplies the gradient first, to clip it. */
  scale: number;
  rate: number;
  beta1: number;
  beta2: number;
  epsilon: number;
  /** From 1, for bias correction. */
  step: number;
}

/** All that a model needs from hardware. Every result is a new tensor, which the enclosing scope frees. */
export interface Backend {
  readonly name: string;
  readonly threads: number;
  /** What it computes on, if that may be other than the CPU: "CPU", or a GPU's name. */
  readonly device?: string;

  /** A tensor that lives until `close`. Zeros, unless `values` are given. */
  keep(rows: number, cols: number, values?: Float32Array): Tensor;
  /** A tensor that lives until its scope ends. Zeros, unless `values` are given. */
  tensor(rows: number, cols: number, values?: Float32Array): Tensor;
  /** Runs `body`, and then frees the tensors that it made. Scopes nest. */
  scope<T>(body: () => T): T;
  /** A copy of the values. */
  read(tensor: Tensor): Float32Array;
  /** The same, made in `values`, which has the right length and is returned. It spares the garbage collector. */
  readInto?(tensor: Tensor, values: Float32Array): Float32Array;
  write(tensor: Tensor, values: Float32Array): void;
  close(): void;
  /** Another back end on the same threads. Closing it frees only what it was asked to keep. */
  fork?(): Backend;

  /** The same values in another shape. The two may share them. */
  reshape(x: Tensor, rows: number, cols: number): Tensor;
  matmul(a: Tensor, b: Tensor, options?: Product): Tensor;
  /** Blocks side by side: gather, slice and concatenation in one. */
  concat(blocks: Block[]): Tensor;
  /** In place: row k of `target` += row k of `source`, times `scale` or row k of a column of scales. */
  addInto(target: Block, source: Block, scale?: number | Tensor): void;
  /** A column: the dot product of row k of `a` with row k of `b`. */
  dots(a: Block, b: Block): Tensor;
  map(name: Elementwise, a: Tensor, b?: Tensor): Tensor;
  dropout(x: Tensor, mask: Mask): Tensor;
  /** A column: log Σ exp over each segment of the column `x`. No segment is empty. */
  logSumExp(x: Tensor, offsets: Int32Array): Tensor;
  recur(recurrence: Recurrence): Recurrent;
  sumSquares(tensors: Tensor[]): number;
  adam(update: AdamUpdate): void;
}
