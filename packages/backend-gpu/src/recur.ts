import { lengthsOf, ownersOf, type Recurrence, type Recurrent, range, type Tensor } from "@referent/engine";
import type { Arithmetic } from "./arithmetic.ts";
import { CELLS } from "./cells.ts";
import type { Handle } from "./device.ts";
import { handleOf, matrix } from "./matrix.ts";

// A time step takes every running sequence in both directions at once, as [2, sequences, columns].
// Sequences stand longest first, so those still running are a prefix, and nothing is padded.

/** Sequences, longest first, and for each step the half rows that it reads: row r has halves 2r and 2r + 1. */
function schedule(offsets: Int32Array): { order: Int32Array; steps: Int32Array[] } {
  const lengths = lengthsOf(offsets);
  const order = range(0, lengths.length).sort((a, b) => lengths[b] - lengths[a] || a - b);
  const steps = Array.from({ length: lengths[order[0]] }, (_, step) => {
    const running = order.filter((s) => lengths[s] > step);
    const halves = new Int32Array(2 * running.length);
    for (const [i, s] of running.entries()) {
      halves[i] = 2 * (offsets[s] + step);
      halves[running.length + i] = 2 * (offsets[s + 1] - 1 - step) + 1;
    }
    return halves;
  });
  return { order, steps };
}

/** The first `count` sequences of `x`, with zeros for those that it lacks. */
function resize(tf: Arithmetic, x: Handle, count: number): Handle {
  const [, sequences, columns] = x.shape;
  if (sequences > count) return tf.op("Slice", [x, [0, 0, 0], [2, count, columns]]);
  return sequences === count ? x : tf.join([x, tf.zeros([2, count - sequences, columns])], 1);
}

const halfRows = (tf: Arithmetic, x: Tensor): Handle => tf.reshape(handleOf(x), [2 * x.rows, x.cols / 2]);

const swapFirstAxes = (tf: Arithmetic, x: Handle): Handle => tf.op("Transpose", [x, [1, 0, 2]]);

/** [rows, 2·columns] to [2, rows, columns]. */
const byDirection = (tf: Arithmetic, x: Tensor): Handle =>
  swapFirstAxes(tf, tf.reshape(handleOf(x), [x.rows, 2, x.cols / 2]));

export function recur(tf: Arithmetic, recurrence: Recurrence): Recurrent {
  const { offsets, inputs, perSequence, weight, bias, differentiable } = recurrence;
  const [tokens, gates, units] = [inputs.rows, inputs.cols, weight.rows];
  const cell = CELLS[recurrence.cell](tf);
  const { order, steps } = schedule(offsets);
  const places = steps.map((halves) => tf.integers(halves, [2, halves.length / 2]));
  const weights = byDirection(tf, weight);
  const product = (a: Handle, b: Handle, transposes = {}): Handle =>
    tf.op("BatchMatMulV2", [a, b], transposes);
  /** Puts every step's rows back in the order of the tokens. */
  const stitch = (parts: Handle[], cols: number): Tensor =>
    matrix(tf, tokens, cols, () =>
      tokens === 0 ? tf.zeros([0]) : tf.op("DynamicStitch", [...places, ...parts], { N: parts.length }),
    );
  const nothing = (): Handle => tf.zeros([2, 0, units]);

  /** For each step: its state, its carry, and if there will be a backward pass, the state before and the cell's own. */
  function forward(): Handle[][] {
    const projected = halfRows(tf, inputs);
    const fixed = tf.gather(byDirection(tf, perSequence), order, 1);
    const hiddenBias = bias && byDirection(tf, bias);
    const trace: Handle[][] = [];
    for (const place of places) {
      const before = trace.at(-1) ?? [nothing(), nothing()];
      const step = tf.tidy(() => {
        const [h, c, own] = [before[0], before[1], fixed].map((x) => resize(tf, x, place.shape[1]));
        const input = tf.add(tf.gather(projected, place), own);
        const hidden = hiddenBias ? tf.add(product(h, weights), hiddenBias) : product(h, weights);
        const [state, carry, ...saved] = cell.forward(input, hidden, c);
        return differentiable ? [state, carry, h, ...saved] : [state, carry];
      });
      trace.push(step);
    }
    return trace;
  }

  /** For each step: the gradients of its gates' two terms. */
  function backward(trace: Handle[][], dStates: Tensor): Handle[][] {
    const given = halfRows(tf, dStates);
    const gradients: Handle[][] = [];
    let flowing = [nothing(), nothing()];
    for (let t = places.length - 1; t >= 0; t--) {
      const step = tf.tidy(() => {
        const [dH, dC] = flowing.map((x) => resize(tf, x, places[t].shape[1]));
        const dState = tf.add(tf.gather(given, places[t]), dH);
        const [dInput, dHidden, dCarry] = cell.backward(trace[t].slice(3), dState, dC);
        return [dInput, dHidden, product(dHidden, weights, { adj_y: true }), dCarry];
      });
      flowing.forEach(tf.free);
      [gradients[t], flowing] = [step.slice(0, 2), step.slice(2)];
    }
    return gradients;
  }

  const column = (table: Handle[][], index: number): Handle[] => table.map((row) => row[index]);
  const trace = forward();
  return {
    states: stitch(column(trace, 0), 2 * units),
    backward(dStates) {
      const gradients = backward(trace, dStates);
      const dInputs = stitch(column(gradients, 0), gates);
      const allSteps = (parts: Handle[], cols: number): Handle =>
        tf.join([tf.zeros([2, 0, cols]), ...parts], 1);
      const dHidden = allSteps(column(gradients, 1), gates / 2);
      gradients.flat().forEach(tf.free);
      return {
        inputs: dInputs,
        perSequence: matrix(tf, order.length, gates, () =>
          tf.sumByOwner(handleOf(dInputs), ownersOf(offsets), order.length),
        ),
        weight: matrix(tf, units, gates, () =>
          swapFirstAxes(tf, product(allSteps(column(trace, 2), units), dHidden, { adj_x: true })),
        ),
        bias: bias && matrix(tf, 1, gates, () => tf.op("Sum", [dHidden, 1])),
      };
    },
  };
}
