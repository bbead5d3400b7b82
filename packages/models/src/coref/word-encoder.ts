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
import { pennTokensOf, type Span, type Steps, spansNear } from "@referent/text";
import { joinIds } from "../packed.ts";
import { drop } from "../sentence/encoder.ts";
import { formIds } from "../sentence/spelling.ts";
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

/** [tokens, columns]: whether each is quoted, capitalised, first in its sentence and paragraph, and after a space. */
function layoutOf({ document, start, end }: Passage, columns: number): Float32Array {
  const { tokens, quotes, sentences, paragraphs } = document;
  const marks = new Float32Array((end - start) * columns);
  function mark(column: number, from: number, to = from + 1): void {
    for (let token = Math.max(start, from); token < Math.min(end, to); token++)
      marks[(token - start) * columns + column] = 1;
  }
  const near = (runs: Span[]): Span[] => spansNear(runs, { start, end });
  for (const quote of near(quotes)) mark(0, quote.start, quote.end);
  for (const sentence of near(sentences)) mark(2, sentence.start);
  for (const paragraph of near(paragraphs)) mark(3, paragraph.start);
  for (let token = start; token < end; token++) {
    if (/^\p{Lu}/u.test(tokens[token].form)) mark(1, token);
    if (columns > 4 && tokens[token].spaceBefore) mark(4, token);
  }
  return marks;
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
  const idsOf = formIds(lexicon);

  function encode(tape: Tape, passages: Passage[], noise?: Random): Value {
    const known = joinIds(passages.map((passage) => idsOf(pennTokensOf(passage.document, passage))));
    const ids = known.map((id) => (noise && noise.next() < WORD_DROPOUT ? 0 : id));
    const marks = new Float32Array(ids.length * layoutFeatures);
    const firsts = offsetsOf(passages.map(lengthOf));
    for (const [p, passage] of passages.entries())
      marks.set(layoutOf(passage, layoutFeatures), firsts[p] * layoutFeatures);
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
