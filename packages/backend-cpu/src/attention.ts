import { type Attention, lengthsOf, type Tensor } from "@referent/engine";
import type { Arena } from "./arena.ts";
import { type Machine, PANEL, tasksFor } from "./machine.ts";
import { runOnValues } from "./narrow.ts";
import { floatArithmetic } from "./product.ts";

/** As in c/kernels/head-backward.h. */
const BACKWARD_QUERIES = 96;

const padded = (count: number): number => Math.ceil(count / PANEL) * PANEL;

/** Writes the heads' results or, given their `gradient`, that of `qkv`. */
export function attend(
  machine: Machine,
  arena: Arena,
  out: Tensor,
  attention: Attention & { gradient?: Tensor },
): void {
  const { qkv, offsets, heads, precision, gradient } = attention;
  const lengths = lengthsOf(offsets);
  const longest = Math.min(
    qkv.rows,
    lengths.reduce((a, b) => Math.max(a, b), 0),
  );
  const [tall, wide] = [padded(longest), padded(qkv.cols / 3 / heads)];
  const threads = tasksFor(machine, (qkv.rows * qkv.cols * tall) / 16);
  const tasks = threads === 1 ? 1 : Math.max(1, Math.min(4 * threads, lengths.length * heads));
  const kernel = `${floatArithmetic(machine, precision)}.${gradient ? "attendGradient" : "attend"}` as const;
  arena.scope(() => {
    const workspace = arena.matrix(tasks, 5 * tall * wide + 3 * BACKWARD_QUERIES * (tall + wide));
    runOnValues(machine, kernel, tasks, [out, qkv, arena.indices(offsets), workspace, gradient], [heads]);
  });
}
