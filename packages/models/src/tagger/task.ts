import type { Sentence, SentenceExample } from "@referent/corpus";
import { packSentences } from "../sentence/training-set.ts";
import type { Network, Task } from "../task.ts";
import type { TaggerConfig } from "./config.ts";
import { createTagger, type Tagger } from "./network.ts";
import { scoreTagger, type TaggerPrediction, type TaggerScores, toTaggerPrediction } from "./predictions.ts";

export type TaggerNetwork = Tagger & Network<SentenceExample, Sentence[], TaggerPrediction>;

export const taggerTask = {
  pack: (examples, config, packing) =>
    packSentences(examples, config, packing, {
      lacks: ({ pos, people }) => (pos || people ? undefined : "neither tags nor names"),
    }),
  build(store, config, vocabularies, vectors, encoder): TaggerNetwork {
    const tagger = createTagger(store, config, vocabularies, vectors, encoder);
    return {
      ...tagger,
      predict(backend, examples) {
        const sentences = examples.map(({ tokens }) => tokens);
        return tagger.tag(backend, sentences).map((tagging, i) => toTaggerPrediction(examples[i], tagging));
      },
    };
  },
  score: scoreTagger,
  headline: ({ tagAccuracy, person }) => tagAccuracy ?? person?.f1 ?? 0,
} satisfies Task<TaggerConfig, SentenceExample, Sentence[], TaggerPrediction, TaggerScores>;
