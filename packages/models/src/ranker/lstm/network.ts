import { scramble } from "@referent/common";
import {
  abs,
  concat,
  type DenseLayer,
  dense,
  denseLayer,
  dropout,
  elu,
  gather,
  type Initialiser,
  leaf,
  linear,
  lookup,
  multiply,
  offsetsOf,
  orthogonal,
  type Parameter,
  type ParameterStore,
  range,
  recur,
  repeat,
  segmentMean,
  subtract,
  type Tape,
  uniform,
  type Value,
} from "@referent/engine";
import { joinIds } from "../../packed.ts";
import type { LstmConfig } from "../config.ts";

export interface Sequence {
  words: Int32Array;
  tag: number;
  /** Fixes its dropout masks, so that it scores the same among all candidates as in a chosen few. */
  key: number;
}

export interface RankerInput {
  sentence: Sequence;
  head: number;
  /** The anaphor's words and one either side. */
  context: Int32Array;
  candidates: Sequence[];
}

export interface Ranker {
  config: LstmConfig;
  words: Parameter;
  tags?: Parameter;
  /** `fixed` takes aa, ctx and tag, which are the same at every token and so are projected once a sequence. */
  lstm: { input: Parameter; fixed?: Parameter; hidden: Parameter; bias: Parameter };
  ffl1?: DenseLayer;
  ffl2?: DenseLayer;
  score: DenseLayer;
}

export const WORD_START = uniform(0.25);

/** Each direction's gates are input, forget, candidate, output. */
const forgetBiasOfOne: Initialiser = (_, cols) =>
  new Float32Array(cols).map((_, j) => Number(Math.floor((8 * j) / cols) % 4 === 1));

export function createRanker(
  store: ParameterStore,
  config: LstmConfig,
  sizes: { words: number; tags: number },
  words = WORD_START,
): Ranker {
  const { wordDim, tagDim, lstmUnits } = config;
  const gates = (name: string, rows: number, initialise = orthogonal(8)): Parameter =>
    store.add({ name: `lstm.${name}`, rows, cols: 8 * lstmUnits, initialise });
  const fixed = (config.aa ? wordDim : 0) + (config.ctx ? wordDim : 0) + (config.tag ? tagDim : 0);
  const pooled = 2 * lstmUnits + (config.cut ? tagDim : 0);
  const joint = 2 * (config.ffl1 ? config.ffl1Units : pooled);
  const tags = {
    name: "tags",
    rows: sizes.tags,
    cols: tagDim,
    initialise: uniform((tagDim + sizes.tags) ** -0.5),
  };
  return {
    config,
    words: store.add({ name: "words", rows: sizes.words, cols: wordDim, initialise: words, frozen: true }),
    tags: config.tag || config.cut ? store.add(tags) : undefined,
    lstm: {
      input: gates("input", wordDim),
      fixed: fixed > 0 ? gates("fixed", fixed) : undefined,
      hidden: gates("hidden", lstmUnits),
      bias: gates("bias", 1, forgetBiasOfOne),
    },
    ffl1: config.ffl1 ? denseLayer(store, "ffl1", pooled, config.ffl1Units) : undefined,
    ffl2: config.ffl2 ? denseLayer(store, "ffl2", joint, config.ffl2Units) : undefined,
    score: denseLayer(store, "score", config.ffl2 ? config.ffl2Units : joint, 1),
  };
}

function tokenKeys(sequences: Sequence[], offsets: Int32Array): Int32Array {
  const keys = new Int32Array(offsets[sequences.length]);
  for (const [s, { key }] of sequences.entries()) {
    for (let row = offsets[s], next = scramble(key); row < offsets[s + 1]; row++) keys[row] = next++;
  }
  return keys;
}

/** A column with the score of every candidate of every input. A `seed` turns dropout on. */
export function scoreCandidates(tape: Tape, ranker: Ranker, inputs: RankerInput[], seed?: number): Value {
  const { config, lstm } = ranker;
  // Rows are the anaphoric sentences, and then all the candidates.
  const sequences = [
    ...inputs.map(({ sentence }) => sentence),
    ...inputs.flatMap(({ candidates }) => candidates),
  ];
  const candidateOwners = joinIds(inputs.map(({ candidates }, b) => candidates.map(() => b)));
  const owners = joinIds([range(0, inputs.length), candidateOwners]);
  const offsets = offsetsOf(sequences.map(({ words }) => words.length));
  const [byToken, bySequence] = [tokenKeys(sequences, offsets), Int32Array.from(sequences, ({ key }) => key)];
  let layer = 0;
  const drop = (x: Value, keep: number, keys: Int32Array): Value =>
    dropout(x, seed === undefined ? undefined : { rate: 1 - keep, seed: scramble(seed + layer++), keys });
  const vectors = (ids: ArrayLike<number>[]): Value => lookup(tape, ranker.words, joinIds(ids));

  const contexts = inputs.map(({ context }) => context);
  const tag =
    ranker.tags &&
    lookup(
      tape,
      ranker.tags,
      Int32Array.from(sequences, (sequence) => sequence.tag),
    );
  const fixed = [
    config.aa && { of: vectors(inputs.map(({ head }) => [head])), rows: owners },
    config.ctx && {
      of: segmentMean(vectors(contexts), offsetsOf(contexts.map(({ length }) => length))),
      rows: owners,
    },
    config.tag && tag,
  ].flatMap((part) => part || []);
  const states = recur({
    cell: "lstm",
    offsets,
    inputs: linear(
      drop(vectors(sequences.map(({ words }) => words)), config.keepInput, byToken),
      leaf(tape, lstm.input),
    ),
    perSequence: lstm.fixed
      ? linear(
          drop(concat(...fixed), config.keepInput, bySequence),
          leaf(tape, lstm.fixed),
          leaf(tape, lstm.bias),
        )
      : repeat(leaf(tape, lstm.bias), sequences.length),
    weight: leaf(tape, lstm.hidden),
  });

  let encoded = segmentMean(drop(states, config.keepLstm, byToken), offsets);
  if (config.cut && tag) encoded = concat(encoded, tag);
  if (ranker.ffl1) encoded = drop(elu(dense(encoded, ranker.ffl1)), config.keepFfl1, bySequence);

  const candidate = gather(encoded, range(inputs.length, sequences.length));
  const sentence = gather(encoded, candidateOwners);
  let joint = concat(abs(subtract(candidate, sentence)), multiply(candidate, sentence));
  if (ranker.ffl2)
    joint = drop(elu(dense(joint, ranker.ffl2)), config.keepFfl2, bySequence.subarray(inputs.length));
  return dense(joint, ranker.score);
}
