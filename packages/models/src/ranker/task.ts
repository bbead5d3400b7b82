import type { AnaphoraExample } from "@referent/corpus";
import type { Network, Task, TrainingSet } from "../task.ts";
import { type RankerConfig, scorerOf } from "./config.ts";
import { type CueBatch, cueScorer, packCues } from "./cues/network.ts";
import type { Anaphoric, Choice } from "./encode.ts";
import type { RankerBatch } from "./lstm/loss.ts";
import { lstmScorer } from "./lstm/scorer.ts";
import { packLstm } from "./lstm/training-set.ts";
import { pooled } from "./pool.ts";
import { type RankerPrediction, type RankerScores, scoreRanker, toPrediction } from "./predictions.ts";
import type { Scorer } from "./scorer.ts";
import { packSpans, spanScorer } from "./span-scorer.ts";
import { trimmings, withTrimmings } from "./trim.ts";

/** Which it is follows from the config. */
type Batch = RankerBatch | CueBatch | AnaphoraExample[];

export interface RankerNetwork extends Scorer<Batch>, Network<AnaphoraExample, Batch, RankerPrediction> {
  /** All that it ranks for an anaphor: the given candidates, and then any that `trim` adds. */
  choices(anaphoric: Anaphoric): Choice[];
}

async function* allWithTrimmings(examples: AsyncIterable<AnaphoraExample>): AsyncGenerator<AnaphoraExample> {
  for await (const example of examples) yield withTrimmings(example);
}

export const rankerTask = {
  pack(given, config, packing): Promise<TrainingSet<Batch>> {
    const examples = config.trim ? allWithTrimmings(given) : given;
    if (config.encoder) return packSpans(examples, config.batchSize, packing);
    const chosen = scorerOf(config);
    return chosen.kind === "cues"
      ? packCues(examples, config.batchSize, packing)
      : packLstm(examples, { ...config, ...chosen }, packing);
  },
  build(store, config, vocabularies, vectors, encoder): RankerNetwork {
    const chosen = scorerOf(config);
    let scorer: Scorer<Batch>;
    if (encoder && config.encoder) scorer = spanScorer(store, chosen, encoder, config.encoder);
    else if (chosen.kind === "cues") scorer = cueScorer(store, chosen);
    else scorer = lstmScorer(store, chosen, vocabularies, vectors);
    // Validation asks about the same examples in every epoch.
    const known = new WeakMap<AnaphoraExample, AnaphoraExample>();
    function widened(example: AnaphoraExample): AnaphoraExample {
      const found = known.get(example) ?? withTrimmings(example);
      known.set(example, found);
      return found;
    }
    return {
      ...scorer,
      choices: (anaphoric) => [...anaphoric.candidates, ...(config.trim ? trimmings(anaphoric) : [])],
      predict(backend, given) {
        const examples = config.trim ? given.map(widened) : given;
        const usable = examples.filter(
          ({ unusable, candidates }) => unusable === undefined && candidates.length > 0,
        );
        const scores = scorer
          .scores(backend, usable)
          .map((own, i) => (config.pool ? pooled(usable[i], own, { hedge: true }) : own));
        return examples.map((example) => toPrediction(example, scores[usable.indexOf(example)] ?? []));
      },
    };
  },
  score: scoreRanker,
  headline: ({ successAt }) => successAt[1],
} satisfies Task<RankerConfig, AnaphoraExample, Batch, RankerPrediction, RankerScores>;
