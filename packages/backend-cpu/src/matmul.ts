import type { Arena } from "./arena.ts";
import { type Machine, type Matrix, rowsOf, tasksFor } from "./machine.ts";

export interface Operands {
  a: Matrix;
  b: Matrix;
  bias?: Matrix;
  transposeA?: boolean;
  transposeB?: boolean;
}

/** How to cut a product into tasks so that little of the operands is packed twice. */
function plan(machine: Machine, rows: number, cols: number, depth: number): [number, number, number] {
  const tasks = tasksFor(machine, (rows * cols * depth) / 16);
  if (tasks === 1) return [1, 1, 1];
  // A weight's gradient: a small result, summed over many tokens.
  if (depth >= 256 * tasks && depth > 2 * Math.max(rows, cols)) return [1, 1, tasks];
  // More tasks than threads evens out cores of different speeds, where each is still long.
  if (rows >= cols) return [tasks * Math.min(4, Math.ceil(rows / (1024 * tasks))), 1, 1];
  return [1, Math.min(tasks, Math.ceil(cols / 16)), 1];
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
