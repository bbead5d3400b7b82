import type { Recurrence } from "./backend.ts";
import { he, zeros } from "./initialisers.ts";
import { linear } from "./operations.ts";
import type { Parameter, ParameterStore } from "./parameters.ts";
import { accumulate, leaf, record, type Value } from "./tape.ts";

export interface DenseLayer {
  weight: Parameter;
  bias: Parameter;
}

export function denseLayer(store: ParameterStore, name: string, inputs: number, outputs: number): DenseLayer {
  return {
    weight: store.add({ name: `${name}.weight`, rows: inputs, cols: outputs, initialise: he }),
    bias: store.add({ name: `${name}.bias`, rows: 1, cols: outputs, initialise: zeros }),
  };
}

export function dense(x: Value, { weight, bias }: DenseLayer): Value {
  return linear(x, leaf(x.tape, weight), leaf(x.tape, bias));
}

export interface RecurrentOperands extends Pick<Recurrence, "cell" | "offsets"> {
  /** Used up: nothing may read it afterwards. */
  inputs: Value;
  perSequence: Value;
  weight: Value;
  bias?: Value;
}

/** A bi-GRU or bi-LSTM over projected inputs. See `Recurrence` for the shapes. */
export function recur({ cell, offsets, inputs, perSequence, weight, bias }: RecurrentOperands): Value {
  const operands = bias ? [inputs, perSequence, weight, bias] : [inputs, perSequence, weight];
  const { states, backward } = inputs.tape.backend.recur({
    cell,
    offsets,
    inputs: inputs.tensor,
    perSequence: perSequence.tensor,
    weight: weight.tensor,
    bias: bias?.tensor,
    differentiable: operands.some((operand) => operand.tracked),
  });
  return record(operands, states, (dStates) => {
    const d = backward(dStates);
    for (const [i, gradient] of [d.inputs, d.perSequence, d.weight, d.bias].entries()) {
      if (gradient) accumulate(operands[i], () => gradient);
    }
  });
}
