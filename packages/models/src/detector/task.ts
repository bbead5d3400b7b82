import type { SentenceExample } from "@referent/corpus";
import type { Span } from "@referent/text";
import { type Agreement, agreement, type FScore, fScore } from "../sentence/agreement.ts";
import { type Network, PREDICTION_FORMAT_VERSION, type PredictionRecord, type Task } from "../task.ts";
import type { DetectorConfig } from "./config.ts";
import { createDetector, type Detector, type DetectorBatch } from "./network.ts";
import { candidatesOf, packDetector } from "./training-set.ts";

export interface DetectorPrediction extends PredictionRecord {
  found: Span[];
  /** An anaphor matches one of the data that starts at the same token. Null where the data marks none. */
  anaphors: Agreement | null;
}

export interface DetectorScores extends FScore, Agreement {
  examples: number;
}

export type DetectorNetwork = Detector & Network<SentenceExample, DetectorBatch, DetectorPrediction>;

const startsOf = (spans: Span[]): number[] => spans.map(({ start }) => start);

function score(predictions: DetectorPrediction[]): DetectorScores {
  const scored = predictions.flatMap(({ anaphors }) => anaphors ?? []);
  const total = (key: keyof Agreement): number => scored.reduce((sum, one) => sum + one[key], 0);
  const counts = { found: total("found"), expected: total("expected"), matched: total("matched") };
  return { examples: predictions.length, ...counts, ...fScore(scored) };
}

export const detectorTask = {
  pack: packDetector,
  build(store, config, vocabularies): DetectorNetwork {
    const detector = createDetector(store, config, vocabularies);
    return {
      ...detector,
      predict: (backend, examples) =>
        examples.map((example) => {
          const found = detector.detect(backend, candidatesOf(example));
          const anaphors = example.anaphors ? agreement(startsOf(found), startsOf(example.anaphors)) : null;
          return { formatVersion: PREDICTION_FORMAT_VERSION, id: example.id, found, anaphors };
        }),
    };
  },
  score,
  headline: ({ f1 }) => f1,
} satisfies Task<DetectorConfig, SentenceExample, DetectorBatch, DetectorPrediction, DetectorScores>;
