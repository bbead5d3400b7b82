import type { Random } from "@referent/common";
import {
  add,
  type Backend,
  concat,
  constant,
  dense,
  denseLayer,
  leaf,
  linear,
  lookup,
  normal,
  offsetsOf,
  orthogonal,
  type ParameterStore,
  recur,
  segmentMean,
  type Tape,
  type Value,
} from "@referent/engine";
import { pennTokensOf, type Span, type Steps, spanIndexAt } from "@referent/text";
import { drop } from "../sentence/encoder.ts";
import { formOf } from "../sentence/spelling.ts";
import { idsOf } from "../vocabulary.ts";
import type { CorefConfig } from "./config.ts";
import { lengthOf, type Passage } from "./windows.ts";

/** Gives [tokens, width], for the passages' tokens end to end. `noise` is given in training. */
export interface TokenEncoder {
  width: number;
  encode(tape: Tape, passages: Passage[], noise?: Random): Value;
  /** The slow part of `encode`, for inference that must not hold up the program. */
  encodeInSteps(backend: Backend, passage: Passage): Steps<Float32Array>;
}

/** How often training reads a word as unknown, so that the model learns to do without its own vector. */
const WORD_DROPOUT = 0.15;

/** The index of the run that holds a token, or -1. */
export function runAt(runs: readonly Span[], token: number): number {
  const index = spanIndexAt(runs, token);
  return runs[index]?.start <= token ? index : -1;
}

/** For each token, whether it is quoted, capitalised, first in its sentence and paragraph, and after a space. */
function layoutOf({ document, start, end }: Passage, spacing: boolean): number[] {
  const { tokens, quotes, sentences, paragraphs } = document;
  const opens = (runs: Span[], token: number): boolean => runs[spanIndexAt(runs, token)]?.start === token;
  return tokens
    .slice(start, end)
    .flatMap(({ form, spaceBefore }, i) => [
      runAt(quotes, start + i) >= 0,
      /^\p{Lu}/u.test(form),
      opens(sentences, start + i),
      opens(paragraphs, start + i),
      ...(spacing ? [spaceBefore] : []),
    ])
    .map(Number);
}

/** A bi-LSTM over each window, on top of the tier's encoder, with a path around it. */
export function createWordEncoder(
  store: ParameterStore,
  { lexiconDim, contextUnits, dropout, spacing }: CorefConfig,
  lexicon: string[],
  below: TokenEncoder,
): TokenEncoder {
  const [width, gates] = [2 * contextUnits, 8 * contextUnits];
  const layoutFeatures = 4 + Number(spacing);
  const matrix = (name: string, rows: number, cols: number, initialise = normal(1 / Math.sqrt(rows))) =>
    store.add({ name, rows, cols, initialise });
  const table = matrix("lexicon", lexicon.length, lexiconDim, normal(0.1));
  const projection = denseLayer(store, "projection", below.width + lexiconDim + layoutFeatures, width);
  const input = matrix("context.input", width, gates);
  const hidden = matrix("context.hidden", contextUnits, gates, orthogonal(8));
  const genre = denseLayer(store, "context.genre", width, gates);
  const idOf = idsOf(lexicon);

  function encode(tape: Tape, passages: Passage[], noise?: Random): Value {
    const forms = passages.flatMap((passage) => pennTokensOf(passage.document, passage).map(formOf));
    const ids = Int32Array.from(forms, (form) => (noise && noise.next() < WORD_DROPOUT ? 0 : idOf(form)));
    const marks = Float32Array.from(passages.flatMap((passage) => layoutOf(passage, spacing)));
    const layout = constant(tape, ids.length, layoutFeatures, marks);
    const [{ encoded }] = passages;
    const states = encoded
      ? constant(tape, ids.length, below.width, encoded)
      : below.encode(tape, passages, noise);
    const given = drop(concat(states, lookup(tape, table, ids)), dropout, noise);
    const words = dense(concat(given, layout), projection);
    const offsets = offsetsOf(passages.flatMap(({ windows }) => windows.map(lengthOf)));
    const context = recur({
      cell: "lstm",
      offsets,
      inputs: linear(words, leaf(tape, input)),
      // Novels and news differ in what they mention, and a window's mean tells them apart.
      perSequence: dense(segmentMean(words, offsets), genre),
      weight: leaf(tape, hidden),
    });
    return add(words, context);
  }
  return { width, encode, encodeInSteps: below.encodeInSteps };
}
