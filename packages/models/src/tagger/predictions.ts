import type { SentenceExample } from "@referent/corpus";
import { type Agreement, agreement, type FScore, fScore, tagAgreement } from "../sentence/agreement.ts";
import { PREDICTION_FORMAT_VERSION, type Prediction } from "../task.ts";
import type { Tagging } from "./network.ts";

/** Each count is null where the example lacks that layer. */
export interface TaggerPrediction extends Prediction {
  tags: Agreement | null;
  people: Agreement | null;
}

export interface TaggerScores {
  examples: number;
  /** The tokens that have a tag in the data, punctuation included. */
  tokens: number;
  /** Null if there are none. */
  tagAccuracy: number | null;
  /** By token. Null if the data marks no names. */
  person: FScore | null;
}

export function toTaggerPrediction(example: SentenceExample, tagging: Tagging): TaggerPrediction {
  const { id, tokens, pos, people } = example;
  const named = [...tokens.keys()].filter((i) => tagging.person[i]);
  // Only the layers that the example has are written, so that the two texts can be compared.
  const write = (tags?: string[], names?: number[]): string =>
    tokens
      .map((token, i) => `${token}${tags ? `/${tags[i]}` : ""}${names?.includes(i) ? "/PERSON" : ""}`)
      .join(" ");
  const [prediction, gold] = [write(pos && tagging.pos, people && named), write(pos, people)];
  return {
    formatVersion: PREDICTION_FORMAT_VERSION,
    id,
    prediction,
    gold,
    correct: prediction === gold,
    alternatives: [],
    tags: pos ? tagAgreement(tagging.pos, pos) : null,
    people: people ? agreement(named, [...new Set(people)]) : null,
  };
}

export function scoreTagger(predictions: TaggerPrediction[]): TaggerScores {
  const tags = predictions.flatMap((prediction) => prediction.tags ?? []);
  const people = predictions.flatMap((prediction) => prediction.people ?? []);
  return {
    examples: predictions.length,
    tokens: tags.reduce((sum, { expected }) => sum + expected, 0),
    tagAccuracy: tags.length > 0 ? fScore(tags).recall : null,
    person: people.length > 0 ? fScore(people) : null,
  };
}
