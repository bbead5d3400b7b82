import type { Backend, Tensor, TransformerBackend } from "@referent/engine";
import type { Arena } from "./arena.ts";
import { attend } from "./attention.ts";
import { columnsOf, type Machine, type Matrix, sharesFor, tasksFor } from "./machine.ts";
import { narrow, runOnValues, wordsOf } from "./narrow.ts";
import { floatArithmetic, pack, product } from "./product.ts";

type Operations = Omit<TransformerBackend, keyof Backend | "adamW">;

const sizeOf = ({ rows, cols }: Tensor): number => rows * cols;

/** What a transformer needs of the C kernels. Packed matrices go to the `lasting` arena. */
export function transformerOperations(machine: Machine, arena: Arena, lasting: Arena): Operations {
  /** Sums the rows that tasks have left their shares in. */
  const sumShares = (out: Tensor, shares: Matrix): void => runOnValues(machine, "sumRows", 1, [out, shares]);

  return {
    empty(rows, cols, precision) {
      const halved = floatArithmetic(machine, precision) === "bfloat16" && cols % 2 === 0;
      return halved ? narrow(arena, rows, cols) : arena.matrix(rows, cols);
    },
    release: (tensor) => arena.release(wordsOf(tensor)),
    pack: (b, { precision, transpose }) => pack(machine, lasting, b, precision, transpose),
    product: (out, operands) => product(machine, arena, out, operands),
    attend: (out, attention) => attend(machine, arena, out, attention),
    attendGradient: (out, attention) => attend(machine, arena, out, attention),

    gelu: (out, x, gradient) =>
      runOnValues(machine, "gelu", tasksFor(machine, 4 * sizeOf(x)), [out, x, gradient]),

    sumRows(out, x) {
      arena.scope(() => {
        const shares = arena.matrix(sharesFor(sizeOf(x)), x.cols);
        runOnValues(machine, "sumRows", shares.rows, [shares, x]);
        sumShares(out, shares);
      });
    },

    layerNorm(out, { x, mask, residual, gain, bias, epsilon, state }) {
      arena.scope(() => {
        const tensors = [
          out,
          x,
          residual,
          gain,
          bias,
          state?.normalised,
          state?.scales,
          arena.indices(mask?.keys),
        ];
        const numbers = [epsilon, mask?.rate ?? 0, mask?.seed ?? 0];
        runOnValues(machine, "layerNorm", tasksFor(machine, 2 * sizeOf(x)), tensors, numbers);
      });
    },

    layerNormGradient(out, { gradient, gain, state, dGain, dBias }) {
      arena.scope(() => {
        const [tasks, { cols }] = [sharesFor(2 * sizeOf(out)), out];
        const shares = dGain || dBias ? arena.matrix(tasks, 2 * cols) : undefined;
        const tensors = [out, gradient, gain, state.normalised, state.scales, shares];
        runOnValues(machine, "layerNormGradient", tasks, tensors);
        if (shares && dGain) sumShares(dGain, columnsOf(shares, 0, cols));
        if (shares && dBias) sumShares(dBias, columnsOf(shares, cols, 2 * cols));
      });
    },
  };
}
