import { type PredictionRecord, share } from "../task.ts";

export interface RewriterPrediction extends PredictionRecord {
  /** Those that the corpus can judge. `start` is the offset of the mention's head. */
  wordings: { start: number; kind: string; words: string; score: number; isRight: boolean }[];
}

export interface RewriterScores {
  examples: number;
  wordings: number;
  /** The share of wordings that score over a half if they are right, and under it if they are not. */
  accuracy: number;
  /** For third-person pronouns: how many wordings reach each threshold, and the share of those that is right. */
  thresholds: { threshold: number; kept: number; precision: number }[];
}

const THRESHOLDS = [0.5, 0.7, 0.8, 0.85, 0.88, 0.9, 0.92, 0.95, 0.98];

export function scoreRewriter(predictions: RewriterPrediction[]): RewriterScores {
  const all = predictions.flatMap(({ wordings }) => wordings);
  const pronouns = all.filter(({ kind }) => /^(he|she|it|they)$/.test(kind));
  return {
    examples: predictions.length,
    wordings: all.length,
    accuracy: share(all, ({ score, isRight }) => score > 0.5 === isRight),
    thresholds: THRESHOLDS.map((threshold) => {
      const kept = pronouns.filter(({ score }) => score >= threshold);
      return { threshold, kept: kept.length, precision: share(kept, ({ isRight }) => isRight) };
    }),
  };
}
