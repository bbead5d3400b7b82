import type { ClozeExample } from "@referent/corpus";
import { type Backend, logSoftmax, type ParameterStore, read, scale, withTape } from "@referent/engine";
import { finish, type Steps } from "@referent/text";
import { addEncoder } from "../encoder/network.ts";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import { pointerLoss } from "../pointer-loss.ts";
import { spread } from "../reader/blend.ts";
import type { ReaderConfig } from "../reader/config.ts";
import type { Filling } from "../reader/fill.ts";
import { offeredWords } from "../reader/offered.ts";
import type { Question } from "../reader/passage.ts";
import { type ReaderPrediction, toPrediction } from "../reader/predictions.ts";
import type { ReaderNetwork } from "../reader/task.ts";
import type { Network, Partner } from "../task.ts";
import { idsOf } from "../vocabulary.ts";
import { combine, createCombiner } from "./combiner.ts";
import type { JointReaderConfig } from "./config.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { featuresOf } from "./features.ts";
import { toProse } from "./prose.ts";
import { fromRecord, toRecord } from "./records.ts";

export interface JointReaderNetwork extends Network<ClozeExample, ClozeExample[], ReaderPrediction> {
  readerConfig: ReaderConfig;
  /** What its probabilities leave is for words that it did not think of. `closing` is what follows a last blank. */
  fill(backend: Backend, question: Question, closing?: string[]): Steps<Filling>;
}

/** The frozen models' work on one question. */
interface Hearing {
  words: Evidence[];
  /** The reader's, on each token. */
  attention: number[];
}

/** All that the models may see of an example. */
function questionOf({ tokens, blank, followedBy, candidates, annotation }: ClozeExample): Question {
  return { tokens, blank, followedBy, candidates, annotation };
}

export function createJointReader(
  store: ParameterStore,
  config: JointReaderConfig,
  pretrained: PretrainedEncoder,
  partner: Partner,
): JointReaderNetwork {
  const reader = partner.network as ReaderNetwork;
  const readerConfig = partner.config as ReaderConfig;
  const { tokeniser, cache } = pretrained;
  const model = {
    encoder: addEncoder(store, pretrained, config.encoder),
    tokeniser,
    window: config.encoder.window,
  };
  const combiner = createCombiner(store, config.hidden);
  const rank = idsOf(partner.vocabularies.words);

  /** Training sets `cache`, so the frozen models read each question once, however many epochs there are. */
  function* hear(backend: Backend, question: Question, closing?: string[]): Steps<Hearing> {
    const key = JSON.stringify([question.tokens, question.blank, question.followedBy, question.candidates]);
    const known = cache?.get(key);
    if (known) return fromRecord(known);
    const [filling] = reader.fill(backend, [
      { ...question, candidates: offeredWords(readerConfig, question) },
    ]);
    const prose = toProse(question, tokeniser, closing);
    const words = yield* gatherEvidence(backend, model, { question, prose, filling });
    const hearing = { words, attention: [...filling.attention] };
    cache?.set(key, toRecord(hearing));
    return hearing;
  }

  function* fill(backend: Backend, question: Question, closing?: string[]): Steps<Filling> {
    const { words, attention } = yield* hear(backend, question, closing);
    const logs = withTape(backend, "infer", (tape) => {
      const { scores, offsets } = combine(tape, combiner, [featuresOf(question, words, rank)]);
      return read(logSoftmax(scores, offsets));
    });
    const candidates = words.map(({ word }, i) => ({ word, probability: Math.exp(logs[i]) }));
    const inText = words.reduce(
      (sum, { positions }, i) => sum + (positions.length > 0 ? Math.exp(logs[i]) : 0),
      0,
    );
    return {
      candidates: candidates.sort((a, b) => b.probability - a.probability),
      attention: spread(question.tokens, candidates, Float32Array.from(attention)),
      inText: Math.min(inText, 1),
    };
  }

  return {
    readerConfig,
    fill,
    loss(tape, examples) {
      const heard = examples.map((example) => finish(hear(tape.backend, questionOf(example))).words);
      const features = examples.map((example, b) => featuresOf(questionOf(example), heard[b], rank));
      // An answer that neither model thought of belongs to the last row.
      const right = examples.map(({ answer }, b) => {
        const row = heard[b].findIndex(({ word }) => word.toLowerCase() === answer.toLowerCase());
        return [row < 0 ? heard[b].length : row];
      });
      return scale(pointerLoss(combine(tape, combiner, features), right), 1 / examples.length);
    },
    predict: (backend, examples) =>
      examples.map((example) => toPrediction(example, finish(fill(backend, questionOf(example))))),
  };
}
