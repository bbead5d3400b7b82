import type { Random } from "@referent/common";
import type { Sentence } from "@referent/corpus";
import {
  add,
  concat,
  type DenseLayer,
  dense,
  denseLayer,
  dots,
  elu,
  gather,
  leaf,
  offsetsOf,
  type Parameter,
  type ParameterStore,
  type Tape,
  type Value,
  zeros,
} from "@referent/engine";
import type { Span } from "@referent/text";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import { createEncoder, drop, type Encoded, type Encoder } from "../sentence/encoder.ts";
import type { Vocabularies } from "../vocabulary.ts";
import type { WordVectors } from "../word-vectors.ts";
import { cell, spanCount } from "./chart.ts";
import type { ParserConfig } from "./config.ts";

export interface Parser {
  config: ParserConfig;
  vocabularies: Vocabularies;
  encode: Encoder;
  pos: DenseLayer;
  span: { opens: DenseLayer; closes: DenseLayer; pair: DenseLayer; width: Parameter };
  label: { hidden: DenseLayer; output: DenseLayer };
}

/** Wider spans share one bias. */
const WIDTHS = 16;

export function createParser(
  store: ParameterStore,
  config: ParserConfig,
  vocabularies: Vocabularies,
  vectors?: WordVectors,
  pretrained?: PretrainedEncoder,
): Parser {
  const { spanUnits, labelUnits } = config;
  const width = 2 * config.lstmUnits;
  const zeroed = (name: string, rows: number, cols: number): Parameter =>
    store.add({ name, rows, cols, initialise: zeros });
  return {
    config,
    vocabularies,
    encode: createEncoder(store, config, vocabularies.words, vectors, pretrained),
    pos: denseLayer(store, "pos", width, vocabularies.pos.length),
    span: {
      opens: denseLayer(store, "span.opens", width, spanUnits),
      closes: denseLayer(store, "span.closes", width, spanUnits),
      // From zero, so that training starts with every tree equally likely.
      pair: {
        weight: zeroed("span.pair.weight", spanUnits, spanUnits),
        bias: zeroed("span.pair.bias", 1, spanUnits),
      },
      width: zeroed("span.width", WIDTHS, 1),
    },
    label: {
      hidden: denseLayer(store, "label.hidden", 2 * width, labelUnits),
      output: denseLayer(store, "label.output", labelUnits, vocabularies.labels.length),
    },
  };
}

export interface Reading extends Encoded {
  /** [tokens + sentences, 2·lstmUnits]: the fence posts. Sentence s's first is row offsets[s] + s. */
  posts: Value;
  /** A column: each sentence's chart of span scores. */
  scores: Value;
  /** Where each chart starts. */
  charts: Int32Array;
}

/** A post stands between two words, with the forward state before it and the backward state after it. */
function fencePosts({ states, offsets }: Encoded): Value {
  const units = states.tensor.cols / 2;
  const [before, after] = [0, 1].map(() => new Int32Array(states.tensor.rows + offsets.length - 1).fill(-1));
  for (let s = 0; s + 1 < offsets.length; s++)
    for (let token = offsets[s]; token < offsets[s + 1]; token++)
      before[token + s + 1] = after[token + s] = token;
  return concat(
    { of: states, rows: before, columns: [0, units] },
    { of: states, rows: after, columns: [units, 2 * units] },
  );
}

/** Scores every span by a biaffine product of its two posts, so no span needs a vector of its own. */
export function readSentences(
  tape: Tape,
  { config, encode, span }: Parser,
  sentences: Pick<Sentence, "tokens" | "silverTree">[],
  noise?: Random,
): Reading {
  const encoded = encode(tape, sentences, noise);
  const posts = fencePosts(encoded);
  const charts = offsetsOf(sentences.map(({ tokens }) => spanCount(tokens.length)));
  const [starts, ends, widths] = [0, 1, 2].map(() => new Int32Array(charts[sentences.length]));
  for (const [s, { tokens }] of sentences.entries()) {
    const first = encoded.offsets[s] + s;
    for (let end = 1; end <= tokens.length; end++) {
      for (let start = 0; start < end; start++) {
        const row = charts[s] + cell(start, end);
        starts[row] = first + start;
        ends[row] = first + end;
        widths[row] = Math.min(end - start, WIDTHS) - 1;
      }
    }
  }
  const side = (layer: DenseLayer): Value => drop(elu(dense(posts, layer)), config.dropout / 2, noise);
  const pairs = dots(
    { of: dense(side(span.opens), span.pair), rows: starts },
    { of: side(span.closes), rows: ends },
  );
  return { ...encoded, posts, charts, scores: add(pairs, gather(leaf(tape, span.width), widths)) };
}

/** [phrases, labels]. Only a tree's own phrases are labelled, and there must be one at least. */
export function labelLogits({ label }: Parser, { posts, offsets }: Reading, phrases: Span[][]): Value {
  const rows = (side: keyof Span): Int32Array =>
    Int32Array.from(phrases.flatMap((spans, s) => spans.map((span) => offsets[s] + s + span[side])));
  const ends = concat({ of: posts, rows: rows("start") }, { of: posts, rows: rows("end") });
  return dense(elu(dense(ends, label.hidden)), label.output);
}
