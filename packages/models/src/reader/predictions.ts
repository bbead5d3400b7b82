import type { ClozeExample } from "@referent/corpus";
import { groupBy } from "../batching.ts";
import { PREDICTION_FORMAT_VERSION, type Prediction, share } from "../task.ts";
import type { Filling } from "./fill.ts";

export interface ReaderPrediction extends Prediction {
  /** `absent` answers are not in the passage, so the reader cannot give them. */
  answerKind: "name" | "other" | "absent";
  /** Position in the example's tokens and weight, where that is at least 0.005. */
  attention: [position: number, weight: number][];
  edition?: string;
}

export interface ReaderScores {
  examples: number;
  accuracy: number;
  byAnswerKind: Record<string, { examples: number; accuracy: number }>;
  editions: string[];
}

const ALTERNATIVES = 10;

const rounded = (value: number): number => Number(value.toPrecision(4));

export function toPrediction(example: ClozeExample, { candidates, attention }: Filling): ReaderPrediction {
  const { id, tokens, answer, annotation, edition } = example;
  const isAnswer = (word: string): boolean => word.toLowerCase() === answer.toLowerCase();
  const isName = tokens.some((token, i) => isAnswer(token) && annotation?.entities[i] === "PERSON");
  const prediction = candidates[0]?.probability > 0 ? candidates[0].word : null;
  return {
    formatVersion: PREDICTION_FORMAT_VERSION,
    id,
    prediction,
    gold: answer,
    correct: prediction !== null && isAnswer(prediction),
    alternatives: candidates
      .slice(0, ALTERNATIVES)
      .map(({ word, probability }) => ({ text: word, score: rounded(probability) })),
    answerKind: isName ? "name" : tokens.some(isAnswer) ? "other" : "absent",
    attention: [...attention.entries()]
      .filter(([, weight]) => weight >= 0.005)
      .map(([i, weight]) => [i, rounded(weight)]),
    edition,
  };
}

export function scoreReader(predictions: ReaderPrediction[]): ReaderScores {
  const score = (some: Prediction[]): { examples: number; accuracy: number } => ({
    examples: some.length,
    accuracy: share(some, ({ correct }) => correct),
  });
  const kinds = [...groupBy(predictions, ({ answerKind }) => answerKind)].sort(([a], [b]) =>
    a.localeCompare(b),
  );
  return {
    ...score(predictions),
    byAnswerKind: Object.fromEntries(kinds.map(([kind, some]) => [kind, score(some)])),
    editions: [...new Set(predictions.flatMap(({ edition }) => edition ?? []))],
  };
}
