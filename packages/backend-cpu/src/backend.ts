import {
  type AdamUpdate,
  type Block,
  blockColumns,
  blockRows,
  blockWidth,
  type Elementwise,
  sideBySide,
  type Tensor,
  type TransformerBackend,
} from "@referent/engine";
import { type Arena, createArena } from "./arena.ts";
import { borrow } from "./borrow.ts";
import {
  columnsOf,
  type KernelName,
  type Machine,
  type Matrix,
  sharesFor,
  tasksFor,
  valuesOf,
} from "./machine.ts";
import { multiplyInto } from "./matmul.ts";
import { isNarrow, narrow, runOnValues } from "./narrow.ts";
import { recur } from "./recur.ts";
import { transformerOperations } from "./transformer.ts";

export interface CpuBackend extends TransformerBackend {
  /** The vector instructions in use, such as "AVX2 + FMA". */
  readonly instructions: string;
}

/** In the order of c/kernels/elementwise.h. */
const FUNCTIONS: Elementwise[] = [
  "add",
  "subtract",
  "multiply",
  "abs",
  "absGradient",
  "elu",
  "eluGradient",
  "exp",
];

type Argument = Tensor | Int32Array | undefined;

const view = (block: Block): Matrix => columnsOf(block.tensor as Matrix, ...blockColumns(block));

/** The Backend on top of the C kernels, however they were compiled. */
export function cpuBackend(machine: Machine, arena = createArena(machine, 1 << 24)): CpuBackend {
  // Large chunks leave fewer half-used pages. Natively, the part of a chunk that is never written costs nothing,
  // but V8 counts it all and collects garbage for every 64 MB, so a small model starts small.
  const lasting = createArena(machine, machine.name === "native" ? 1 << 24 : 1 << 21, 1 << 20);

  /** Runs a kernel on as many threads as `operations` deserve. */
  function run(kernel: KernelName, operations: number, args: Argument[], numbers: number[] = []): void {
    arena.scope(() => {
      const matrices = args.map((arg) =>
        arg instanceof Int32Array ? arena.indices(arg) : (arg as Matrix | undefined),
      );
      machine.run(kernel, tasksFor(machine, operations), matrices, numbers);
    });
  }

  /** Runs a kernel whose first argument is its result. */
  function compute(
    kernel: KernelName,
    shape: Tensor,
    cost: number,
    args: Argument[],
    numbers?: number[],
  ): Matrix {
    const out = arena.matrix(shape.rows, shape.cols);
    run(kernel, cost * shape.rows * shape.cols, [out, ...args], numbers);
    return out;
  }

  function write(tensor: Tensor, values: Float32Array): void {
    if (values.length !== tensor.rows * tensor.cols)
      throw new RangeError("The values do not fill the tensor");
    valuesOf(tensor as Matrix).set(values);
  }

  function adam(update: AdamUpdate & { decay?: number }): void {
    const {
      weights,
      mean,
      variance,
      gradient,
      rows,
      scale,
      rate,
      beta1,
      beta2,
      epsilon,
      step,
      decay = 0,
    } = update;
    const numbers = [
      scale,
      rate / (1 - beta1 ** step),
      beta1,
      beta2,
      epsilon,
      1 / (1 - beta2 ** step),
      rate * decay,
    ];
    run("adam", 4 * gradient.rows * gradient.cols, [weights, mean, variance, gradient, rows], numbers);
  }

  const maker = (from: Arena) => (rows: number, cols: number, values?: Float32Array) => {
    const tensor = from.matrix(rows, cols);
    if (values) write(tensor, values);
    else run("moveRows", rows * cols, [tensor], [0, 1]);
    return tensor;
  };

  const backend: CpuBackend = {
    name: machine.name,
    threads: machine.threads,
    instructions: machine.instructions,
    keep: maker(lasting),
    tensor: maker(arena),
    scope: arena.scope,
    read: (tensor) => valuesOf(tensor as Matrix).slice(),
    readInto(tensor, values) {
      values.set(valuesOf(tensor as Matrix));
      return values;
    },
    write,
    close: machine.close,
    fork: () => cpuBackend(borrow(machine), arena),

    reshape(x, rows, cols) {
      if (rows * cols !== x.rows * x.cols) throw new RangeError("The values do not fill the new shape");
      return { ...x, rows, cols, stride: cols };
    },

    matmul(a, b, { transposeA, transposeB, bias } = {}) {
      const out = arena.matrix(transposeA ? a.cols : a.rows, transposeB ? b.rows : b.cols);
      multiplyInto(machine, arena, out, {
        a: a as Matrix,
        b: b as Matrix,
        bias: bias as Matrix,
        transposeA,
        transposeB,
      });
      return out;
    },

    concat(blocks) {
      const columns = sideBySide(blocks);
      const out = arena.matrix(blockRows(blocks[0]), columns[blocks.length - 1][1]);
      for (const [i, block] of blocks.entries()) {
        const target = columnsOf(out, ...columns[i]);
        run("moveRows", out.rows * (target.cols + 8), [target, undefined, view(block), block.rows], [0, 1]);
      }
      return out;
    },

    addInto(target, source, scale = 1) {
      const [scales, factor] = typeof scale === "number" ? [undefined, scale] : [scale, 1];
      const args = [view(target), target.rows, view(source), source.rows, scales];
      run("moveRows", blockRows(source) * (blockWidth(source) + 8), args, [1, factor]);
    },

    dots: (a, b) =>
      compute("dots", { rows: blockRows(a), cols: 1 }, blockWidth(a), [view(a), a.rows, view(b), b.rows]),

    map: (name, a, b = a) => compute("map", a, 1, [a, b], [FUNCTIONS.indexOf(name)]),

    dropout(x, { rate, seed, keys }) {
      const out = isNarrow(x) ? narrow(arena, x.rows, x.cols) : arena.matrix(x.rows, x.cols);
      const tasks = tasksFor(machine, 2 * x.rows * x.cols);
      arena.scope(() => runOnValues(machine, "dropout", tasks, [out, x, arena.indices(keys)], [rate, seed]));
      return out;
    },

    logSumExp(x, offsets) {
      const rows = offsets.length - 1;
      return compute("logSumExp", { rows, cols: 1 }, (8 * x.rows) / Math.max(rows, 1), [x, offsets]);
    },

    recur: (recurrence) => recur(machine, arena, backend, recurrence),

    sumSquares(tensors) {
      let total = 0;
      for (const tensor of tensors) {
        const sums = arena.matrix(sharesFor(tensor.rows * tensor.cols), 1);
        machine.run("sumSquares", sums.rows, [sums, tensor as Matrix], []);
        for (const sum of valuesOf(sums)) total += sum;
      }
      return total;
    },

    adam,
    adamW: adam,
    ...transformerOperations(machine, arena, lasting),
  };
  return backend;
}
