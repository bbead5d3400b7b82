import type { Arena } from "./arena.ts";
import { type Machine, type Matrix, PANEL, rowsOf, tasksFor } from "./machine.ts";

export interface Operands {
  a: Matrix;
  b: Matrix;
  bias?: Matrix;
  transposeA?: boolean;
  transposeB?: boolean;
}

/** How to cut a product into tasks, by rows, columns and depth, so that little of the operands is packed twice. */
function plan(machine: Machine, rows: number, cols: number, depth: number): [number, number, number] {
  // A weight's gradient is a small result, summed over many tokens. Cutting a sum changes its rounding,
  // so that depends on the shape alone.
  const deep = depth / Math.max(512, 2 * rows, 2 * cols);
  const depthTasks = deep < 1 ? 1 : Math.min(8, 2 ** Math.ceil(Math.log2(deep)));
  const tasks = Math.ceil(tasksFor(machine, (rows * cols * depth) / 16) / depthTasks);
  if (tasks === 1) return [1, 1, depthTasks];
  // More tasks than threads evens out cores of different speeds, where each is still long.
  if (rows >= cols) return [tasks * Math.min(4, Math.ceil(rows / (1024 * tasks))), 1, depthTasks];
  return [1, Math.min(tasks, Math.ceil(cols / PANEL)), depthTasks];
}

/** Writes the product into `out`, which may be a view. */
export function multiplyInto(machine: Machine, arena: Arena, out: Matrix, operands: Operands): void {
  const { a, b, bias, transposeA = false, transposeB = false } = operands;
  const { rows, cols } = out;
  const depth = transposeA ? a.rows : a.cols;
  // A sum of no terms, as in a weight's gradient from no rows, leaves only the bias.
  if (depth === 0 && (transposeB ? b.cols : b.rows) === 0) {
    const firstRow = arena.indices(new Int32Array(rows));
    machine.run("moveRows", 1, [out, undefined, bias, firstRow], [0, 1]);
    return;
  }
  const [rowTasks, colTasks, depthTasks] = plan(machine, rows, cols, depth);
  const numbers = [Number(transposeA), Number(transposeB), rowTasks, colTasks];
  arena.scope(() => {
    const parts = depthTasks === 1 ? out : arena.matrix(depthTasks * rows, cols);
    machine.run("matmul", rowTasks * colTasks * depthTasks, [parts, a, b, bias], numbers);
    for (let part = 0; parts !== out && part < depthTasks; part++) {
      const partial = rowsOf(parts, part * rows, (part + 1) * rows);
      machine.run(
        "moveRows",
        tasksFor(machine, rows * cols),
        [out, undefined, partial],
        [Number(part > 0), 1],
      );
    }
  });
}
