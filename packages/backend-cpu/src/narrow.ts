import type { Tensor } from "@referent/engine";
import type { Arena } from "./arena.ts";
import { type KernelName, MAX_NUMBERS, type Machine, type Matrix } from "./machine.ts";

/** A tensor of bfloat16 values, two to each of `words`. It is no `Matrix`, so only a transformer's kernels take it. */
export interface Narrow extends Tensor {
  readonly words: Matrix;
}

export const isNarrow = (tensor: Tensor): tensor is Narrow => "words" in tensor;

/** `cols` is even. */
export const narrow = (arena: Arena, rows: number, cols: number): Narrow => ({
  rows,
  cols,
  words: arena.matrix(rows, cols / 2),
});

export const wordsOf = (tensor: Tensor): Matrix => (isNarrow(tensor) ? tensor.words : (tensor as Matrix));

/** Runs a kernel that reads its arguments as c/kernels/values.h does: the last number says which are narrow. */
export function runOnValues(
  machine: Machine,
  kernel: KernelName,
  tasks: number,
  tensors: (Tensor | undefined)[],
  numbers: number[] = [],
): void {
  const all = Array.from({ length: MAX_NUMBERS }, (_, i) => numbers[i] ?? 0);
  for (const [i, tensor] of tensors.entries()) {
    if (tensor && isNarrow(tensor)) all[MAX_NUMBERS - 1] |= 1 << i;
  }
  const matrices = tensors.map((tensor) => tensor && wordsOf(tensor));
  machine.run(kernel, tasks, matrices, all);
}
