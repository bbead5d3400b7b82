import type { Recurrence } from "@referent/engine";
import type { Arithmetic } from "./arithmetic.ts";
import type { Handle } from "./device.ts";

// TensorFlow's fused GRUBlockCell is another function: it applies the reset gate before the recurrent product.

/** One step of all running sequences in both directions. Arrays are [2, sequences, units or gates]. */
export interface Cell {
  /** `input` and `hidden` are the gates' two terms; `carry` is a GRU's h or an LSTM's c. */
  forward(input: Handle, hidden: Handle, carry: Handle): [state: Handle, carry: Handle, ...saved: Handle[]];
  backward(
    saved: Handle[],
    dState: Handle,
    dCarry: Handle,
  ): [dInput: Handle, dHidden: Handle, dCarry: Handle];
}

const GATE_AXIS = 2;

function gru({ add, sub, mul, join, split, sigmoid, tanh, sigmoidGradient, tanhGradient }: Arithmetic): Cell {
  return {
    forward(input, hidden, previous) {
      const [[xReset, xUpdate, xCandidate], [hReset, hUpdate, recurrent]] = [input, hidden].map((terms) =>
        split(terms, 3, GATE_AXIS),
      );
      const reset = sigmoid(add(xReset, hReset));
      const update = sigmoid(add(xUpdate, hUpdate));
      const candidate = tanh(add(xCandidate, mul(reset, recurrent)));
      const gap = sub(previous, candidate);
      const state = add(candidate, mul(update, gap));
      return [state, state, reset, update, candidate, recurrent, gap];
    },
    backward([reset, update, candidate, recurrent, gap], dState, dCarry) {
      const d = add(dState, dCarry);
      const dPrevious = mul(d, update);
      const dCandidate = tanhGradient(candidate, sub(d, dPrevious));
      const dUpdate = sigmoidGradient(update, mul(d, gap));
      const dReset = sigmoidGradient(reset, mul(dCandidate, recurrent));
      return [
        join([dReset, dUpdate, dCandidate], GATE_AXIS),
        join([dReset, dUpdate, mul(dCandidate, reset)], GATE_AXIS),
        dPrevious,
      ];
    },
  };
}

function lstm({ add, mul, join, split, sigmoid, tanh, sigmoidGradient, tanhGradient }: Arithmetic): Cell {
  return {
    forward(input, hidden, previous) {
      const terms = split(add(input, hidden), 4, GATE_AXIS);
      const [admit, forget, candidate, output] = terms.map((term, gate) =>
        (gate === 2 ? tanh : sigmoid)(term),
      );
      const carry = add(mul(forget, previous), mul(admit, candidate));
      const squashed = tanh(carry);
      return [mul(output, squashed), carry, admit, forget, candidate, output, squashed, previous];
    },
    backward([admit, forget, candidate, output, squashed, previous], dState, dCarry) {
      const d = add(dCarry, tanhGradient(squashed, mul(dState, output)));
      const dGates = [
        sigmoidGradient(admit, mul(d, candidate)),
        sigmoidGradient(forget, mul(d, previous)),
        tanhGradient(candidate, mul(d, admit)),
        sigmoidGradient(output, mul(dState, squashed)),
      ];
      const joined = join(dGates, GATE_AXIS);
      return [joined, joined, mul(d, forget)];
    },
  };
}

export const CELLS: Record<Recurrence["cell"], (tf: Arithmetic) => Cell> = { gru, lstm };
