// One hidden layer over a wording's features, beside a straight path from them.

import type { Random } from "@referent/common";
import {
  add,
  type Backend,
  concat,
  constant,
  crossEntropy,
  elu,
  leaf,
  linear,
  normal,
  type ParameterStore,
  read,
  scale,
  type Tape,
  type Value,
  withTape,
  zeros,
} from "@referent/engine";
import { sigmoid } from "../chances.ts";
import { drop } from "../sentence/encoder.ts";
import { idsOf } from "../vocabulary.ts";
import type { RewriterConfig } from "./config.ts";
import type { Features } from "./features.ts";

export interface Lesson {
  features: Features;
  isRight: boolean;
}

export interface Judge {
  loss(tape: Tape, lessons: Lesson[], noise: Random): Value;
  /** For each wording, the chance that it is right. */
  chances(backend: Backend, wordings: Features[]): number[];
}

export function createJudge(
  store: ParameterStore,
  { width, dropout }: RewriterConfig,
  names: string[],
): Judge {
  const hidden = store.add({ name: "hidden", rows: names.length, cols: width, initialise: normal(0.1) });
  const output = store.add({ name: "output", rows: width, cols: 1, initialise: normal(0.1) });
  const straight = store.add({ name: "straight", rows: names.length, cols: 1, initialise: zeros });
  const idOf = idsOf(names);

  function logOdds(tape: Tape, wordings: Features[], noise?: Random): Value {
    const values = new Float32Array(wordings.length * names.length);
    for (const [row, features] of wordings.entries()) {
      for (const [name, value] of features) values[row * names.length + idOf(name)] = value;
      // Unknown features fell in column 0, which is the bias.
      values[row * names.length] = 1;
    }
    const input = constant(tape, wordings.length, names.length, values); // wordings × features
    const states = drop(elu(linear(input, leaf(tape, hidden))), dropout, noise);
    return add(linear(states, leaf(tape, output)), linear(input, leaf(tape, straight)));
  }

  return {
    loss(tape, lessons, noise) {
      const odds = logOdds(
        tape,
        lessons.map(({ features }) => features),
        noise,
      );
      const labels = Int32Array.from(lessons, ({ isRight }) => Number(isRight));
      return scale(crossEntropy(concat(constant(tape, lessons.length, 1), odds), labels), 1 / lessons.length);
    },
    chances(backend, wordings) {
      if (wordings.length === 0) return [];
      const odds = withTape(backend, "infer", (tape) => read(logOdds(tape, wordings)));
      return Array.from(odds, sigmoid);
    },
  };
}
