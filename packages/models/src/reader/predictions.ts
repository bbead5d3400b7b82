import type { ClozeExample } from "@referent/corpus";
import { groupBy } from "../batching.ts";
import { PREDICTION_FORMAT_VERSION, type Prediction, share } from "../task.ts";
import type { Filling } from "./fill.ts";
import { type ReliabilityBand, reliabilityOf } from "./reliability.ts";

export interface ReaderPrediction extends Prediction {
  /** `absent` answers are not in the passage, so the reader cannot give them. */
  answerKind: "name" | "other" | "absent";
  /** Position in the example's tokens and weight, where that is at least 0.005. */
  attention: [position: number, weight: number][];
  edition?: string;
  /** The probability that the answer is in the passage, from a model that gives one. */
  inText?: number;
}

export interface ReaderScores {
  examples: number;
  accuracy: number;
  byAnswerKind: Record<string, { examples: number; accuracy: number }>;
  editions: string[];
  /** For a model that gives `inText`: whether that, and its first answer's score, mean what they say. */
  reliability?: Record<"inText" | "score", ReliabilityBand[]>;
}

const ALTERNATIVES = 10;

const rounded = (value: number): number => Number(value.toPrecision(4));

export function answerKindOf({ tokens, answer, annotation }: ClozeExample): ReaderPrediction["answerKind"] {
  const isAnswer = (word: string): boolean => word.toLowerCase() === answer.toLowerCase();
  if (tokens.some((token, i) => isAnswer(token) && annotation?.entities[i] === "PERSON")) return "name";
  return tokens.some(isAnswer) ? "other" : "absent";
}

export function toPrediction(example: ClozeExample, filling: Filling): ReaderPrediction {
  const { candidates, attention, inText } = filling;
  const { id, answer, edition } = example;
  const prediction = candidates[0]?.probability > 0 ? candidates[0].word : null;
  return {
    formatVersion: PREDICTION_FORMAT_VERSION,
    id,
    prediction,
    gold: answer,
    correct: prediction?.toLowerCase() === answer.toLowerCase(),
    alternatives: candidates
      .slice(0, ALTERNATIVES)
      .map(({ word, probability }) => ({ text: word, score: rounded(probability) })),
    answerKind: answerKindOf(example),
    attention: [...attention.entries()]
      .filter(([, weight]) => weight >= 0.005)
      .map(([i, weight]) => [i, rounded(weight)]),
    edition,
    ...(inText !== undefined && { inText: rounded(inText) }),
  };
}

function reliabilityOfReader(predictions: ReaderPrediction[]): Pick<ReaderScores, "reliability"> {
  if (predictions.every(({ inText }) => inText === undefined)) return {};
  const inText = predictions.map(({ inText = 1, answerKind }) => ({
    probability: inText,
    happened: answerKind !== "absent",
  }));
  const score = predictions.map(({ alternatives, correct }) => ({
    probability: alternatives[0]?.score ?? 0,
    happened: correct,
  }));
  return { reliability: { inText: reliabilityOf(inText), score: reliabilityOf(score) } };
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
    ...reliabilityOfReader(predictions),
    editions: [...new Set(predictions.flatMap(({ edition }) => edition ?? []))],
  };
}
