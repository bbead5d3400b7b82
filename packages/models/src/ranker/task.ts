import type { AnaphoraExample } from "@referent/corpus";
import type { Backend } from "@referent/engine";
import type { Network, Task } from "../task.ts";
import { idsOf } from "../vocabulary.ts";
import { startingFrom } from "../word-vectors.ts";
import type { RankerConfig } from "./config.ts";
import { type Anaphoric, fromRecord, toRecord } from "./encode.ts";
import { type RankerBatch, rankerLoss, scoresOf } from "./loss.ts";
import { createRanker, WORD_START } from "./network.ts";
import { type RankerPrediction, type RankerScores, scoreRanker, toPrediction } from "./predictions.ts";
import { packRanker } from "./training-set.ts";

export interface RankerNetwork extends Network<AnaphoraExample, RankerBatch, RankerPrediction> {
  /** The score of each candidate of each anaphor, which must have one at least. */
  rank(backend: Backend, anaphors: Anaphoric[]): Float32Array[];
}

export const rankerTask = {
  pack: packRanker,
  build(store, config, { words, tags }, vectors): RankerNetwork {
    const sizes = { words: words.length, tags: tags.length };
    const ranker = createRanker(store, config, sizes, startingFrom(WORD_START, words, vectors));
    const ids = { word: idsOf(words), tag: idsOf(tags) };
    const rank: RankerNetwork["rank"] = (backend, anaphors) =>
      scoresOf(
        backend,
        ranker,
        anaphors.map((anaphor, place) => fromRecord(toRecord(anaphor, ids, config.cues), place)),
      );
    return {
      rank,
      loss: (tape, batch, noise) => rankerLoss(tape, ranker, store.all, batch, noise.bits()),
      predict(backend, examples) {
        const usable = examples.filter(
          ({ unusable, candidates }) => unusable === undefined && candidates.length > 0,
        );
        const scores = rank(backend, usable);
        return examples.map((example) => toPrediction(example, scores[usable.indexOf(example)] ?? []));
      },
    };
  },
  score: scoreRanker,
  headline: ({ successAt }) => successAt[1],
} satisfies Task<RankerConfig, AnaphoraExample, RankerBatch, RankerPrediction, RankerScores>;
