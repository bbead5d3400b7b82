import { memoize, type Random } from "@referent/common";
import type { Sentence } from "@referent/corpus";
import {
  concat,
  dropout,
  gather,
  type Initialiser,
  leaf,
  linear,
  lookup,
  normal,
  offsetsOf,
  orthogonal,
  type ParameterStore,
  range,
  recur,
  segmentMean,
  type Tape,
  type Value,
} from "@referent/engine";
import { addEncoder } from "../encoder/network.ts";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import { joinIds } from "../packed.ts";
import { idsOf } from "../vocabulary.ts";
import { startingFrom, type WordVectors } from "../word-vectors.ts";
import type { EncoderConfig } from "./config.ts";
import { AFFIXES, affixIds, formOf, SHAPE_BUCKETS, shapeId } from "./spelling.ts";

export interface Encoded {
  /** [tokens, 2·lstmUnits]: the forward state, then the backward. */
  states: Value;
  /** Sentence s is rows offsets[s] up to offsets[s + 1]. */
  offsets: Int32Array;
}

/** No sentence may be empty. `noise` is given in training, and seeds dropout. */
export type Encoder = (
  tape: Tape,
  sentences: Pick<Sentence, "tokens" | "silverTree">[],
  noise?: Random,
) => Encoded;

const EMBEDDING_START = normal(0.3);

/** Each direction's gates are input, forget, candidate, output. */
export const openForgetGates: Initialiser = (rows, cols) =>
  new Float32Array(rows * cols).map((_, j) => Number(Math.floor((8 * j) / cols) % 4 === 1));

export const drop = (x: Value, rate: number, noise?: Random): Value =>
  dropout(x, noise && { rate, seed: noise.bits() });

/** Stacked bi-LSTMs over each token's word, affixes and shape, and its state in a pretrained encoder if there is one. */
export function createEncoder(
  store: ParameterStore,
  config: EncoderConfig,
  words: string[],
  vectors?: WordVectors,
  pretrained?: PretrainedEncoder,
): Encoder {
  const { wordDim, affixDim, shapeDim, affixBuckets, lstmUnits } = config;
  const add = (name: string, rows: number, cols: number, initialise = EMBEDDING_START) =>
    store.add({ name, rows, cols, initialise });
  const tables = {
    words: add("words", words.length, wordDim, startingFrom(EMBEDDING_START, words, vectors)),
    affixes: add("affixes", affixBuckets, affixDim),
    shapes: add("shapes", SHAPE_BUCKETS, shapeDim),
  };
  const transformer = pretrained && config.encoder && addEncoder(store, pretrained, config.encoder);
  const gates = 8 * lstmUnits;
  const layers = Array.from({ length: config.layers }, (_, i) => {
    const width = i === 0 ? wordDim + affixDim + shapeDim + (transformer?.width ?? 0) : 2 * lstmUnits;
    return {
      input: add(`lstm${i}.input`, width, gates, normal(1.5 / Math.sqrt(width))),
      hidden: add(`lstm${i}.hidden`, lstmUnits, gates, orthogonal(8)),
      // The second row is for another parser's trees, so that its habits are learnt apart and never used.
      bias: add(`lstm${i}.bias`, 2, gates, openForgetGates),
    };
  });

  const idOf = idsOf(words);
  const spellingOf = memoize((token) => {
    const form = formOf(token);
    const word = idOf(form) || idOf(form.slice(form.lastIndexOf("-") + 1));
    return { word, affixes: affixIds(form, affixBuckets), shape: shapeId(token) };
  });
  // Words are listed commonest first, and the rare ones are those that resemble unknown words.
  const isHidden = (id: number, noise?: Random): boolean =>
    noise !== undefined && noise.next() < config.wordDropout * Math.sqrt(id / words.length);

  /** [tokens, wordDim + affixDim + shapeDim] */
  function embed(tape: Tape, tokens: string[], noise?: Random): Value {
    const spellings = tokens.map(spellingOf);
    const wordIds = spellings.map(({ word }) => (isHidden(word, noise) ? 0 : word));
    const affixOffsets = range(0, tokens.length + 1).map((i) => i * AFFIXES.length);
    return concat(
      lookup(tape, tables.words, new Int32Array(wordIds)),
      segmentMean(
        lookup(tape, tables.affixes, joinIds(spellings.map(({ affixes }) => affixes))),
        affixOffsets,
      ),
      lookup(tape, tables.shapes, new Int32Array(spellings.map(({ shape }) => shape))),
    );
  }

  const project = (states: Value, layer: number, noise?: Random): Value =>
    linear(drop(states, config.dropout, noise), leaf(states.tape, layers[layer].input));

  /** [tokens, gates]. Where a word's row depends on its spelling alone, it is worked out once. */
  function firstInputs(tape: Tape, sentences: string[][], noise?: Random): Value {
    const tokens = sentences.flat();
    if (transformer) {
      const [own, texts] = [
        embed(tape, tokens, noise),
        sentences.map((one) => pretrained.tokeniser.split(one)),
      ];
      return project(concat(own, transformer.words(tape, texts, noise)), 0, noise);
    }
    if (noise) return project(embed(tape, tokens, noise), 0, noise);
    const distinct = new Map<string, number>();
    const rows = tokens.map((token) => distinct.get(token) ?? distinct.set(token, distinct.size).size - 1);
    return gather(project(embed(tape, [...distinct.keys()]), 0), new Int32Array(rows));
  }

  return (tape, sentences, noise) => {
    const texts = sentences.map(({ tokens }) => tokens);
    const offsets = offsetsOf(texts.map(({ length }) => length));
    const styles = Int32Array.from(sentences, ({ silverTree }) => Number(silverTree === true));
    const read = (inputs: Value, layer: number): Value =>
      recur({
        cell: "lstm",
        offsets,
        inputs,
        perSequence: lookup(tape, layers[layer].bias, styles),
        weight: leaf(tape, layers[layer].hidden),
      });
    let states = read(firstInputs(tape, texts, noise), 0);
    for (let layer = 1; layer < layers.length; layer++) states = read(project(states, layer, noise), layer);
    return { states: drop(states, config.dropout, noise), offsets };
  };
}
