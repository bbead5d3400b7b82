// Word-level coreference (Dobrovolskii 2021): words are linked to words, and each head's span is found apart.
import type { Random } from "@referent/common";
import {
  concat,
  type DenseLayer,
  dense,
  denseLayer,
  elu,
  type ParameterStore,
  type Tape,
  type Value,
} from "@referent/engine";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import { drop } from "../sentence/encoder.ts";
import type { Vocabularies } from "../vocabulary.ts";
import type { CorefConfig } from "./config.ts";
import { emptyTally, type Mention, type Tally, toMention } from "./mention.ts";
import { chooseCandidates, createMentionScorer, type WordScores } from "./mention-scorer.ts";
import { createPairScorer, type PairScorer } from "./pair-scorer.ts";
import { createRoughScorer, type RoughScorer } from "./rough-scorer.ts";
import { createSentenceEncoder } from "./sentence-encoder.ts";
import { bestSpans, createSpanPredictor, type SpanScorer } from "./span-predictor.ts";
import { guessSpeakers } from "./speaker-rule.ts";
import { createTransformerEncoder } from "./transformer-encoder.ts";
import type { Passage } from "./windows.ts";
import { createWordEncoder, type TokenEncoder } from "./word-encoder.ts";

export interface Coref {
  config: CorefConfig;
  words: TokenEncoder;
  scoreWords(states: Value): WordScores;
  scoreSpans(states: Value): SpanScorer;
  mention: DenseLayer;
  rough: RoughScorer;
  scorePairs: PairScorer;
}

export function createCoref(
  store: ParameterStore,
  config: CorefConfig,
  vocabularies: Vocabularies,
  pretrained?: PretrainedEncoder,
): Coref {
  const below =
    pretrained && config.encoder
      ? createTransformerEncoder(store, pretrained, config.encoder)
      : createSentenceEncoder(store, config, vocabularies.words);
  const words = createWordEncoder(store, config, vocabularies.lexicon, below);
  return {
    config,
    words,
    scoreWords: createMentionScorer(store, words.width),
    scoreSpans: createSpanPredictor(store, words.width, config.spanUnits),
    mention: denseLayer(store, "mention", 3 * words.width, config.mentionDim),
    rough: createRoughScorer(store, config.mentionDim, config.roughDim),
    scorePairs: createPairScorer(store, config),
  };
}

export interface Reading {
  /** [tokens, width], before dropout. */
  states: Value;
  wordScores: WordScores;
  spanScorer: SpanScorer;
  /** Each passage's, in the order of their heads. There is one at least. */
  mentions: Mention[][];
  /** [mentions, mentionDim] */
  vectors: Value;
}

/** Finds the mentions of passages. `tally` carries on from the text before, and is given with one passage only. */
export function readPassages(
  tape: Tape,
  coref: Coref,
  passages: Passage[],
  { noise, tally }: { noise?: Random; tally?: Tally },
): Reading {
  const whole = coref.words.encode(tape, passages, noise);
  const states = drop(whole, coref.config.dropout, noise);
  const [wordScores, spanScorer] = [coref.scoreWords(states), coref.scoreSpans(states)];
  const candidates = chooseCandidates(passages, wordScores);
  const spans = bestSpans(spanScorer, candidates.flat());
  let next = 0;
  const mentions = passages.map(({ document }, p) => {
    const counts = tally ?? emptyTally();
    const own = candidates[p].map((candidate) => toMention(document, candidate, spans[next++], counts));
    guessSpeakers(document, own);
    return own;
  });

  const wordAt = (position: (mention: Mention) => number) => ({
    of: states,
    rows: Int32Array.from(mentions.flat(), (mention) => mention.row + position(mention) - mention.head),
  });
  const ends = concat(
    wordAt(({ head }) => head),
    wordAt(({ start }) => start),
    wordAt(({ end }) => end - 1),
  );
  const vectors = drop(elu(dense(ends, coref.mention)), coref.config.dropout, noise);
  return { states: whole, wordScores, spanScorer, mentions, vectors };
}
