import type { ParameterStore } from "@referent/engine";
import { idsOf, type Vocabularies } from "../../vocabulary.ts";
import { startingFrom, type WordVectors } from "../../word-vectors.ts";
import type { LstmConfig } from "../config.ts";
import type { Scorer } from "../scorer.ts";
import { type RankerBatch, rankerLoss, scoresOf } from "./loss.ts";
import { createRanker, WORD_START } from "./network.ts";
import { fromRecord, toRecord } from "./record.ts";

/** The paper's network: one LSTM reads the anaphor's sentence and each candidate. */
export function lstmScorer(
  store: ParameterStore,
  config: LstmConfig,
  { words, tags }: Vocabularies,
  vectors?: WordVectors,
): Scorer<RankerBatch> {
  const sizes = { words: words.length, tags: tags.length };
  const ranker = createRanker(store, config, sizes, startingFrom(WORD_START, words, vectors));
  const ids = { word: idsOf(words), tag: idsOf(tags) };
  return {
    scores: (backend, anaphors) =>
      scoresOf(
        backend,
        ranker,
        anaphors.map((anaphor, place) => fromRecord(toRecord(anaphor, ids), place)),
      ),
    loss: (tape, batch, noise) => rankerLoss(tape, ranker, store.all, batch, noise.bits()),
  };
}
