import type { Random } from "@referent/common";
import type { AnaphoraExample } from "@referent/corpus";
import {
  add,
  concat,
  dense,
  denseLayer,
  elu,
  gather,
  multiply,
  offsetsOf,
  type ParameterStore,
  range,
  read,
  type Tape,
  type Value,
  withTape,
} from "@referent/engine";
import { chunks } from "../batching.ts";
import { addEncoder } from "../encoder/network.ts";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import type { EncoderSettings } from "../encoder/settings.ts";
import { pointerLoss } from "../pointer-loss.ts";
import { drop } from "../sentence/encoder.ts";
import type { Packing, TrainingSet } from "../task.ts";
import { UNKNOWN } from "../vocabulary.ts";
import { refuseVectors } from "../word-vectors.ts";
import type { ScorerConfig } from "./config.ts";
import { cueLayer } from "./cues/network.ts";
import type { Anaphoric } from "./encode.ts";
import type { Scorer } from "./scorer.ts";
import { trainable } from "./trainable.ts";

const UNITS = 64;
/** There are only hundreds of anaphors to learn from. */
const DROPOUT = 0.4;

/** An anaphor's sentences as one text, and the places in it of the anaphor's head and of each sentence. */
function layOut({ context, tokens, anaphor }: Anaphoric): {
  words: string[];
  head: number;
  starts: Int32Array;
} {
  // A window ends with the start of the anaphor's own sentence, which is read whole.
  const own = context.findLastIndex((sentence) => sentence.every((token, i) => token === tokens[i]));
  const sentences = own < 0 ? [...context, tokens] : context.with(own, tokens);
  const starts = offsetsOf(sentences.map(({ length }) => length));
  return { words: sentences.flat(), head: starts[own < 0 ? context.length : own] + anaphor.head, starts };
}

/** Examples stay as text, which the encoder's tokeniser reads. */
export async function packSpans(
  examples: AsyncIterable<AnaphoraExample>,
  batchSize: number,
  packing: Packing,
): Promise<TrainingSet<AnaphoraExample[]>> {
  refuseVectors(packing, "a ranker with an `encoder`", "Leave out --vectors.");
  const kept: AnaphoraExample[] = [];
  for await (const example of trainable(examples, packing.skips)) kept.push(example);
  const lengths = kept.map((example) => layOut(example).words.length);
  return {
    size: kept.length,
    vocabularies: { words: [UNKNOWN], tags: [UNKNOWN] },
    epoch: (random) => chunks(random.shuffle(range(0, kept.length)), batchSize),
    tokens: (indices) => indices.reduce((total, index) => total + lengths[index], 0),
    batch: (indices) => Array.from(indices, (index) => kept[index]),
  };
}

/**
 * A pretrained encoder reads the anaphor with its context, and a candidate is scored by the states of its first and
 * last words beside the anaphor's. It takes the place of the LSTM, or adds to the score of the cues.
 */
export function spanScorer(
  store: ParameterStore,
  chosen: ScorerConfig,
  pretrained: PretrainedEncoder,
  settings: EncoderSettings,
): Scorer<AnaphoraExample[]> {
  const encoder = addEncoder(store, pretrained, settings);
  const [first, last, anaphor] = ["first", "last", "anaphor"].map((name) =>
    denseLayer(store, `span.${name}`, encoder.width, UNITS),
  );
  const output = denseLayer(store, "score", 2 * UNITS, 1);
  const cues = chosen.kind === "cues" ? cueLayer(store, chosen) : undefined;

  /** A column, with the candidates of each anaphor in turn. */
  function scoresOf(tape: Tape, anaphors: Anaphoric[], noise?: Random): Value {
    const texts = anaphors.map(layOut);
    const pieces = texts.map(({ words }) => pretrained.tokeniser.split(words));
    const states = drop(encoder.words(tape, pieces, noise), DROPOUT, noise);
    const offsets = offsetsOf(texts.map(({ words }) => words.length));
    const places = anaphors.flatMap(({ candidates }, i) =>
      candidates.map(({ sentence, start, end }) => {
        const opening = offsets[i] + texts[i].starts[sentence];
        return [opening + start, opening + end - 1, offsets[i] + texts[i].head];
      }),
    );
    const [from, to, head] = [first, last, anaphor].map((layer, k) =>
      gather(
        dense(states, layer),
        Int32Array.from(places, (place) => place[k]),
      ),
    );
    const span = elu(add(from, to));
    const scores = dense(concat(span, multiply(span, elu(head))), output);
    return cues ? add(scores, cues(tape, anaphors, noise)) : scores;
  }

  return {
    scores: (backend, anaphors) =>
      anaphors.map((one) => withTape(backend, "infer", (tape) => read(scoresOf(tape, [one])))),
    loss(tape, batch, noise) {
      const right = batch.map(({ candidates }) =>
        candidates.flatMap(({ positive }, i) => (positive ? [i] : [])),
      );
      const offsets = offsetsOf(batch.map(({ candidates }) => candidates.length));
      return pointerLoss({ scores: scoresOf(tape, batch, noise), offsets }, right);
    },
  };
}
