import type { Random } from "@referent/common";
import type { Sentence } from "@referent/corpus";
import {
  add,
  type Backend,
  dense,
  denseLayer,
  type ParameterStore,
  read,
  scale,
  type Tape,
  type Value,
  withTape,
} from "@referent/engine";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import { bestSymbols, lossWhereLabelled, UNLABELLED } from "../sentence/classify.ts";
import { createEncoder } from "../sentence/encoder.ts";
import { inPasses } from "../sentence/pieces.ts";
import { vary } from "../sentence/vary.ts";
import { idsOf, type Vocabularies } from "../vocabulary.ts";
import type { WordVectors } from "../word-vectors.ts";
import type { TaggerConfig } from "./config.ts";

/** For each token, its Penn tag and whether it is part of a person's name. */
export interface Tagging {
  pos: string[];
  person: boolean[];
}

export interface Tagger {
  loss(tape: Tape, batch: Sentence[], noise: Random): Value;
  /** Any number of sentences, of any length, cased or lower-cased. */
  tag(backend: Backend, sentences: string[][]): Tagging[];
}

/** Two softmaxes on each token's state. Each learns from the sentences that have its labels. */
export function createTagger(
  store: ParameterStore,
  config: TaggerConfig,
  vocabularies: Vocabularies,
  vectors?: WordVectors,
  pretrained?: PretrainedEncoder,
): Tagger {
  const encode = createEncoder(store, config, vocabularies.words, vectors, pretrained);
  const posLayer = denseLayer(store, "pos", 2 * config.lstmUnits, vocabularies.pos.length);
  const personLayer = denseLayer(store, "person", 2 * config.lstmUnits, 2);
  const posId = idsOf(vocabularies.pos);

  function tagPieces(tape: Tape, pieces: string[][]): Tagging[] {
    const { states, offsets } = encode(
      tape,
      pieces.map((tokens) => ({ tokens })),
    );
    const pos = bestSymbols(dense(states, posLayer), vocabularies.pos);
    const logits = read(dense(states, personLayer));
    const person = pos.map((_, i) => logits[2 * i + 1] > logits[2 * i]);
    return pieces.map((_, s) => ({
      pos: pos.slice(offsets[s], offsets[s + 1]),
      person: person.slice(offsets[s], offsets[s + 1]),
    }));
  }

  return {
    loss(tape, batch, noise) {
      const sentences = batch.map((sentence) => vary(sentence, config, noise));
      const { states } = encode(
        tape,
        sentences.map(({ tokens }) => ({ tokens })),
        noise,
      );
      const tags = sentences.flatMap(({ tokens, pos }) => pos?.map(posId) ?? tokens.map(() => UNLABELLED));
      const names = sentences.flatMap(({ tokens, people }) =>
        tokens.map((_, i) => (people ? Number(people.includes(i)) : UNLABELLED)),
      );
      const losses = [
        ...lossWhereLabelled(states, posLayer, tags),
        ...lossWhereLabelled(states, personLayer, names),
      ];
      return scale(losses.reduce(add), 1 / tags.length);
    },
    tag: (backend, sentences) =>
      inPasses(sentences, config.maxLength, (pieces) =>
        withTape(backend, "infer", (tape) => tagPieces(tape, pieces)),
      ).map((pieces) => ({
        pos: pieces.flatMap(({ pos }) => pos),
        person: pieces.flatMap(({ person }) => person),
      })),
  };
}
