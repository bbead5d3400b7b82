import {
  type FusedProduct,
  isPacked,
  type PackedMatrix,
  type Precision,
  type Tensor,
} from "@referent/engine";
import type { Arena } from "./arena.ts";
import { columnsOf, type Machine, type Matrix, PANEL, tasksFor } from "./machine.ts";
import { isNarrow, runOnValues, wordsOf } from "./narrow.ts";

/** A right operand, laid out for the `multiply` kernel of its `arithmetic`. */
interface Panels extends PackedMatrix {
  readonly arithmetic: Precision;
  /** A row for each panel. */
  readonly panels: Matrix;
  /** For int8: each column's scale, and what its sums start from. */
  readonly columns?: Matrix;
}

/** As in c/kernels/product.h. */
const ACTIVATIONS = [undefined, "gelu", "geluGradient"];
const BLOCK_COLS = 512;
/** As in c/kernels/word.h and quantise.h. */
const ROTATION = 128;
const MAX_INTEGER_DEPTH = 1 << 14;

/** The widest tile. */
const TILE_COLS = 4 * PANEL;
/** The words of a task's panels, which share the second-level cache with the rows that pass by. */
const CACHED_WORDS = 80 * 1024;
/** The most rows in a task. They stay in the last-level cache while each block of columns takes its turn. */
const BLOCK_ROWS = 1024;

/** The floats that a machine multiplies when it is allowed `precision`. */
export const floatArithmetic = (
  machine: Machine,
  precision: Precision = "float32",
): "float32" | "bfloat16" => (precision !== "float32" && machine.bfloat16 ? "bfloat16" : "float32");

/** The 32-bit words that hold a sum's terms. */
function wordsFor(machine: Machine, arithmetic: Precision, terms: number): number {
  if (arithmetic === "int8") return (Math.ceil(terms / ROTATION) * ROTATION) / machine.integersPerWord;
  return arithmetic === "bfloat16" ? Math.ceil(terms / 2) : terms;
}

export function pack(
  machine: Machine,
  arena: Arena,
  b: Tensor,
  precision: Precision,
  transpose = false,
): Panels {
  const [rows, cols] = transpose ? [b.cols, b.rows] : [b.rows, b.cols];
  const integers = precision === "int8" && rows <= MAX_INTEGER_DEPTH;
  const arithmetic = integers ? "int8" : floatArithmetic(machine, precision);
  const words = wordsFor(machine, arithmetic, rows);
  // An odd number of cache lines apart, so that panels do not evict each other.
  const panels = columnsOf(arena.matrix(Math.ceil(cols / PANEL), (words | 1) * PANEL), 0, words * PANEL);
  const columns = integers ? arena.matrix(2, panels.rows * PANEL) : undefined;
  const tasks = tasksFor(machine, rows * cols);
  runOnValues(machine, `${arithmetic}.pack`, tasks, [panels, b, columns], [Number(transpose)]);
  return { rows, cols, precision, arithmetic, panels, columns };
}

/** A left operand's rows as words and, for int8, their scales and what their runs start from. */
function prepare(machine: Machine, arena: Arena, a: Tensor, arithmetic: Precision): [Matrix, Matrix?] {
  if (arithmetic === (isNarrow(a) ? "bfloat16" : "float32")) return [wordsOf(a)];
  const words = arena.matrix(a.rows, wordsFor(machine, arithmetic, a.cols));
  const runs = machine.runWords && words.cols / machine.runWords;
  const scales = arithmetic === "int8" ? arena.matrix(a.rows, 1 + runs) : undefined;
  runOnValues(machine, `${arithmetic}.prepare`, tasksFor(machine, a.rows * a.cols), [words, a, scales]);
  return [words, scales];
}

/** Cuts the result into equal blocks, several for each thread, so that a slow core holds nothing up. */
function plan(machine: Machine, { rows, cols }: Tensor, words: number): { width: number; tasks: number } {
  const threads = tasksFor(machine, (rows * cols * words) / 16);
  const wanted = threads === 1 ? 1 : 4 * threads;
  const tiles = Math.max(1, Math.ceil(cols / TILE_COLS));
  const most = Math.max(1, Math.floor(Math.min(BLOCK_COLS, CACHED_WORDS / words) / TILE_COLS));
  // Few rows are not worth cutting, as each task would fetch the same panels.
  const fewest = Math.max(Math.ceil(tiles / most), Math.ceil(wanted / Math.max(1, Math.floor(rows / 96))));
  const tilesEach = Math.ceil(tiles / fewest);
  const colTasks = Math.ceil(tiles / tilesEach);
  const rowTasks = Math.max(
    Math.ceil(rows / BLOCK_ROWS),
    Math.min(Math.ceil(wanted / colTasks), Math.floor(rows / 48)),
    1,
  );
  return { width: tilesEach * TILE_COLS, tasks: colTasks * rowTasks };
}

export function product(machine: Machine, arena: Arena, out: Tensor, operands: FusedProduct): void {
  const { a, b, transposeA = false, transposeB, bias, addend, activation, before } = operands;
  if (isPacked(b) && (transposeA || transposeB)) throw new RangeError("A packed product takes no transpose");
  arena.scope(() => {
    // Quantising a matrix for one product would cost more than it saves.
    const right = isPacked(b)
      ? (b as Panels)
      : pack(machine, arena, b, floatArithmetic(machine, operands.precision), transposeB);
    const { arithmetic, panels, columns } = right;
    const [rows, depth] = transposeA ? [a.cols, a.rows] : [a.rows, a.cols];
    if (depth !== right.rows || rows !== out.rows || right.cols !== out.cols)
      throw new RangeError(
        `${rows}×${depth} times ${right.rows}×${right.cols} is not ${out.rows}×${out.cols}`,
      );

    const [left, scales] = transposeA
      ? [pack(machine, arena, a, arithmetic).panels]
      : prepare(machine, arena, a, arithmetic);
    const { width, tasks } = plan(machine, out, panels.cols / PANEL);
    const tensors = [out, left, panels, bias, addend, before, scales, columns];
    const numbers = [Number(transposeA), ACTIVATIONS.indexOf(activation), width];
    runOnValues(machine, `${arithmetic}.multiply`, tasks, tensors, numbers);
  });
}
