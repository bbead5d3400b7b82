import { type Backend, lengthsOf, type Recurrence, type Recurrent, range } from "@referent/engine";
import type { Arena } from "./arena.ts";
import { columnsOf, type Machine, type Matrix, PANEL, SCRATCH_FLOATS, TILE_ROWS } from "./machine.ts";
import { multiplyInto } from "./matmul.ts";

/**
 * The sequences that one task takes through time. Small groups keep their state in the first-level cache
 * and every thread busy; large weights need larger ones, to repay being fetched at each step.
 */
function groupSize(threads: number, sequences: number, units: number): number {
  const tiles = Math.min(units < 200 ? 2 : 6, Math.ceil((2 * sequences) / threads / TILE_ROWS));
  return Math.max(1, Math.min(tiles * TILE_ROWS, Math.floor(SCRATCH_FLOATS / (6 * units)) - 1));
}

export function recur(machine: Machine, arena: Arena, backend: Backend, recurrence: Recurrence): Recurrent {
  const [gates, perSequence, weight] = [
    recurrence.inputs,
    recurrence.perSequence,
    recurrence.weight,
  ] as Matrix[];
  const lstm = recurrence.cell === "lstm";
  const [units, width, sequences] = [weight.rows, weight.cols / 2, perSequence.rows];
  const lengths = lengthsOf(recurrence.offsets);
  const order = arena.indices(range(0, lengths.length).sort((a, b) => lengths[b] - lengths[a] || a - b));
  const offsets = arena.indices(recurrence.offsets);
  const states = arena.matrix(gates.rows, 2 * units);
  const memory = recurrence.differentiable ? arena.matrix(gates.rows, 2 * units) : undefined;
  const group = groupSize(machine.threads, sequences, units);

  function pass(backward: boolean, fixed: Matrix, ...rest: (Matrix | undefined)[]): void {
    const [depth, cols] = backward ? [width, units] : [units, width];
    arena.scope(() => {
      const packed = arena.matrix(2, depth * Math.ceil(cols / PANEL) * PANEL);
      machine.run("packRecurrent", 2, [packed, weight], [Number(backward)]);
      const matrices = [gates, states, memory, packed, fixed, offsets, order, ...rest];
      const tasks = 2 * Math.ceil(sequences / group);
      machine.run(backward ? "recurBackward" : "recurForward", tasks, matrices, [Number(lstm), group]);
    });
  }

  /** The backward pass leaves the previous states in place of their gradient, and the gates' gradients in theirs. */
  function weightGradient(previous: Matrix): Matrix {
    const gradient = arena.matrix(units, 2 * width);
    for (const direction of [0, 1]) {
      const half = (matrix: Matrix): Matrix =>
        columnsOf(matrix, (direction * matrix.cols) / 2, ((direction + 1) * matrix.cols) / 2);
      const into = (start: number, b: Matrix): void => {
        const out = columnsOf(half(gradient), start, start + b.cols);
        multiplyInto(machine, arena, out, { a: half(previous), b, transposeA: true });
      };
      into(0, columnsOf(half(gates), 0, lstm ? width : 2 * units));
      // The reset gate scales a GRU candidate's recurrent term, so that has a gradient of its own.
      if (!lstm && memory) into(2 * units, half(memory));
    }
    return gradient;
  }

  function biasGradient(dPerSequence: Matrix, dCandidate: Matrix): Matrix {
    const terms = backend.concat(
      [0, 1].flatMap((direction) => [
        { tensor: dPerSequence, columns: [direction * width, direction * width + 2 * units] as const },
        { tensor: dCandidate, columns: [direction * units, (direction + 1) * units] as const },
      ]),
    );
    const tensor = backend.tensor(1, 2 * width) as Matrix;
    backend.addInto({ tensor, rows: new Int32Array(sequences) }, { tensor: terms });
    return tensor;
  }

  pass(false, perSequence, recurrence.bias as Matrix | undefined);
  return {
    states,
    backward(dStates) {
      const dPerSequence = backend.tensor(sequences, 2 * width) as Matrix;
      const dCandidate = backend.tensor(sequences, 2 * units) as Matrix;
      pass(true, dPerSequence, dStates as Matrix, dCandidate);
      return {
        inputs: gates,
        perSequence: dPerSequence,
        weight: weightGradient(dStates as Matrix),
        bias: recurrence.bias && biasGradient(dPerSequence, dCandidate),
      };
    },
  };
}
