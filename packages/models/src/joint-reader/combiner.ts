import {
  add,
  constant,
  type DenseLayer,
  dense,
  denseLayer,
  elu,
  leaf,
  linear,
  offsetsOf,
  type Parameter,
  type ParameterStore,
  type Tape,
} from "@referent/engine";
import type { Scores } from "../pointer-loss.ts";
import { SMALL } from "../reader/gru.ts";
import { FEATURES } from "./features.ts";

/** A weighted sum of a word's features, and a hidden layer that corrects it. */
export interface Combiner {
  direct: Parameter;
  hidden: DenseLayer;
  output: Parameter;
}

export function createCombiner(store: ParameterStore, width: number): Combiner {
  return {
    direct: store.add({ name: "direct", rows: FEATURES, cols: 1, initialise: SMALL }),
    hidden: denseLayer(store, "hidden", FEATURES, width),
    output: store.add({ name: "output", rows: width, cols: 1, initialise: SMALL }),
  };
}

/** A score for each row of each question's [rows, FEATURES]. */
export function combine(tape: Tape, { direct, hidden, output }: Combiner, questions: Float32Array[]): Scores {
  const offsets = offsetsOf(questions.map(({ length }) => length / FEATURES));
  const values = new Float32Array(offsets[questions.length] * FEATURES);
  for (const [q, features] of questions.entries()) values.set(features, offsets[q] * FEATURES);
  const rows = constant(tape, offsets[questions.length], FEATURES, values);
  const correction = linear(elu(dense(rows, hidden)), leaf(tape, output));
  return { scores: add(linear(rows, leaf(tape, direct)), correction), offsets };
}
