import type { Recurrence, Recurrent, Tensor } from "../backend.ts";
import { range } from "../segments.ts";
import { CELLS, type Unit } from "./cells.ts";
import { addScaled, dot, matrix, rowOf } from "./matrix.ts";

/** One direction's half of a row. */
function half(tensor: Tensor, row: number, direction: number): Float32Array {
  const width = tensor.cols / 2;
  return rowOf(tensor, row).subarray(direction * width, (direction + 1) * width);
}

/** One sequence read in one direction. */
interface Pass {
  sequence: number;
  direction: number;
  steps: { token: number; previous: Float32Array; units: Unit[] }[];
}

function forward(recurrence: Recurrence, states: Tensor, sequence: number, direction: number): Pass {
  const { cell, offsets, inputs, perSequence, weight, bias } = recurrence;
  const size = weight.rows;
  const tokens = range(offsets[sequence], offsets[sequence + 1]);
  const gateStarts = Array.from({ length: weight.cols / 2 / size }, (_, gate) => gate * size);
  const steps: Pass["steps"] = [];
  let previous: Float32Array = new Float32Array(size);
  for (const token of direction === 0 ? tokens : tokens.reverse()) {
    const input = half(inputs, token, direction).slice();
    addScaled(input, half(perSequence, sequence, direction));
    const hidden = bias ? half(bias, 0, direction).slice() : new Float32Array(input.length);
    for (let u = 0; u < size; u++) addScaled(hidden, half(weight, u, direction), previous[u]);

    const units = Array.from({ length: size }, (_, u) => {
      const gatesOf = (terms: Float32Array): number[] => gateStarts.map((start) => terms[start + u]);
      return CELLS[cell](gatesOf(input), gatesOf(hidden), steps.at(-1)?.units[u].carry ?? 0);
    });
    steps.push({ token, previous, units });
    previous = half(states, token, direction);
    previous.set(units.map((unit) => unit.state));
  }
  return { sequence, direction, steps };
}

function backward(
  recurrence: Recurrence,
  passes: Pass[],
  dStates: Tensor,
): ReturnType<Recurrent["backward"]> {
  const zerosLike = ({ rows, cols }: Tensor): Tensor => matrix(rows, cols);
  const inputs = zerosLike(recurrence.inputs);
  const perSequence = zerosLike(recurrence.perSequence);
  const weight = zerosLike(recurrence.weight);
  const bias = recurrence.bias && zerosLike(recurrence.bias);
  const size = weight.rows;
  for (const { sequence, direction, steps } of passes) {
    const dNext = new Float32Array(size);
    const dCarry = new Float32Array(size);
    for (const { token, previous, units } of steps.toReversed()) {
      const dState = half(dStates, token, direction);
      const dInput = half(inputs, token, direction);
      const dHidden = new Float32Array(dInput.length);
      for (const [u, unit] of units.entries()) {
        const gradient = unit.backward(dState[u] + dNext[u], dCarry[u]);
        dCarry[u] = gradient.carry;
        for (let gate = 0; gate < gradient.input.length; gate++) {
          dInput[gate * size + u] = gradient.input[gate];
          dHidden[gate * size + u] = gradient.hidden[gate];
        }
      }
      addScaled(half(perSequence, sequence, direction), dInput);
      if (bias) addScaled(half(bias, 0, direction), dHidden);
      for (let u = 0; u < size; u++) {
        addScaled(half(weight, u, direction), dHidden, previous[u]);
        dNext[u] = dot(half(recurrence.weight, u, direction), dHidden);
      }
    }
  }
  return { inputs, perSequence, weight, bias };
}

export function recur(recurrence: Recurrence): Recurrent {
  const states = matrix(recurrence.inputs.rows, 2 * recurrence.weight.rows);
  const passes: Pass[] = [];
  for (let sequence = 0; sequence < recurrence.perSequence.rows; sequence++) {
    for (const direction of [0, 1]) {
      const pass = forward(recurrence, states, sequence, direction);
      if (recurrence.differentiable) passes.push(pass);
    }
  }
  return { states, backward: (gradient) => backward(recurrence, passes, gradient) };
}
