import type { Random } from "@referent/common";
import {
  concat,
  constant,
  dots,
  dropout,
  type Initialiser,
  leaf,
  linear,
  lookup,
  multiply,
  offsetsOf,
  ownersOf,
  type Parameter,
  type ParameterStore,
  recur,
  repeat,
  type Tape,
  uniform,
  type Value,
} from "@referent/engine";
import { joinIds } from "../packed.ts";
import type { Scores } from "../pointer-loss.ts";
import type { ReaderConfig } from "./config.ts";

export interface ReaderShape {
  words: number;
  features: { name: string; rows: number; cols: number }[];
  scalars: number;
}

/** One passage. Arrays have an entry a token, but for the two lists of positions. */
export interface ReaderInput {
  /** Equal just where the words are, also for unknown ones. */
  words: Int32Array;
  /** Rows of the word embeddings. */
  ids: Int32Array;
  features: Int32Array[];
  /** [tokens, scalars] */
  scalars: Float32Array;
  blank: number | null;
  /** The positions that attention may fall on. */
  choices: number[];
  /** The positions of PERSON tokens. */
  persons: number[];
}

export interface Reader {
  config: ReaderConfig;
  words: Parameter;
  features: Parameter[];
  scalarScale?: Parameter;
  gru: Record<"input" | "inputBias" | "hidden" | "hiddenBias", Parameter>;
  /** The linear layer of L², with a row for each rank. */
  order?: Record<"weight" | "bias", Parameter>;
}

export const SMALL = uniform(0.1);

export function createReader(
  store: ParameterStore,
  config: ReaderConfig,
  shape: ReaderShape,
  words = SMALL,
): Reader {
  const add = (name: string, rows: number, cols: number, initialise: Initialiser = SMALL): Parameter =>
    store.add({ name, rows, cols, initialise });
  const inputs = shape.features.reduce((sum, { cols }) => sum + cols, config.dim + shape.scalars);
  const units = 2 * config.dim;
  const gates = 2 * 3 * units;
  return {
    config,
    words: add("words", shape.words, config.dim, words),
    features: shape.features.map(({ name, rows, cols }) => add(`features.${name}`, rows, cols)),
    scalarScale: shape.scalars > 0 ? add("scalarScale", 1, shape.scalars) : undefined,
    gru: {
      input: add("gru.input", inputs, gates),
      inputBias: add("gru.inputBias", 1, gates),
      hidden: add("gru.hidden", units, gates),
      hiddenBias: add("gru.hiddenBias", 1, gates),
    },
    order:
      config.entityLoss === "order"
        ? {
            weight: add("order.weight", config.entityTypes, units),
            bias: add("order.bias", config.entityTypes, 1),
          }
        : undefined,
  };
}

/** Passages end to end, with no padding. */
export interface Encoded {
  /** [tokens, 4·dim]: forward query, forward token, backward token, backward query. */
  states: Value;
  /** The row at which each passage starts. */
  offsets: Int32Array;
}

function embed(tape: Tape, reader: Reader, inputs: ReaderInput[]): Value {
  const ids = joinIds(inputs.map((input) => input.ids));
  const parts = [
    lookup(tape, reader.words, ids),
    ...reader.features.map((table, f) =>
      lookup(tape, table, joinIds(inputs.map((input) => input.features[f]))),
    ),
  ];
  if (reader.scalarScale) {
    const values = new Float32Array(ids.length * reader.scalarScale.tensor.cols);
    inputs.reduce((offset, { scalars }) => {
      values.set(scalars, offset);
      return offset + scalars.length;
    }, 0);
    const scalars = constant(tape, ids.length, reader.scalarScale.tensor.cols, values);
    parts.push(multiply(scalars, repeat(leaf(tape, reader.scalarScale), ids.length)));
  }
  return concat(...parts);
}

export function encode(tape: Tape, reader: Reader, inputs: ReaderInput[], noise?: Random): Encoded {
  const { gru, config } = reader;
  const offsets = offsetsOf(inputs.map((input) => input.ids.length));
  const embedded = dropout(
    embed(tape, reader, inputs),
    noise && { rate: config.dropout, seed: noise.bits() },
  );
  const states = recur({
    cell: "gru",
    offsets,
    inputs: linear(embedded, leaf(tape, gru.input)),
    perSequence: repeat(leaf(tape, gru.inputBias), inputs.length),
    weight: leaf(tape, gru.hidden),
    bias: leaf(tape, gru.hiddenBias),
  });
  return { states, offsets };
}

/** hᵢ·q at every choice of every passage. */
export function attend({ config: { dim } }: Reader, inputs: ReaderInput[], encoded: Encoded): Scores {
  const { states } = encoded;
  const rowAt = (b: number, i: number): number =>
    i >= 0 && i < inputs[b].ids.length ? encoded.offsets[b] + i : -1;
  const before = Int32Array.from(inputs, ({ blank, ids }, b) => rowAt(b, (blank ?? ids.length) - 1));
  const after = Int32Array.from(inputs, ({ blank }, b) => rowAt(b, (blank ?? -1) + 1));
  const query = concat(
    { of: states, rows: before, columns: [0, dim] },
    { of: states, rows: after, columns: [3 * dim, 4 * dim] },
  );
  const offsets = offsetsOf(inputs.map(({ choices }) => choices.length));
  const rows = joinIds(inputs.map(({ choices }, b) => choices.map((i) => encoded.offsets[b] + i)));
  const scores = dots({ of: states, rows, columns: [dim, 3 * dim] }, { of: query, rows: ownersOf(offsets) });
  return { scores, offsets };
}
