import { type Expectation, validate } from "@referent/common";
import { figureAt, type Metric } from "@referent/models";
import { z } from "zod";

/** A task's scores, or those of one group of its examples. Its metrics say where their figures are. */
export type Scores = { examples: number } & Record<string, unknown>;

/** Picks one figure out of a run's scores, with the number of examples behind it. */
export type Measure = (scores: Scores) => { examples: number; share?: number } | undefined;

const countedSchema = z.looseObject({ examples: z.int().nonnegative() });
const sharesSchema = z.record(z.string(), z.number().min(0).max(1).optional());

/** Checks the figures that a report will show. */
export function checkScores(value: unknown, metrics: Metric[], expected: Expectation): Scores {
  const scores = validate(countedSchema, value, expected);
  const keys = metrics.flatMap(({ key, baselines = {} }) => [key, ...Object.values(baselines)]);
  validate(sharesSchema, Object.fromEntries(keys.map((key) => [key, figureAt(scores, key)])), expected);
  return scores;
}

export const figure =
  (key: string): Measure =>
  (scores) => ({ examples: scores.examples, share: figureAt(scores, key) });

/** The groups of examples that the scores keep under `key`, by name. */
export function groupsAt(scores: Scores, key: string): Map<string, Scores> {
  const { data = {} } = z.record(z.string(), countedSchema).safeParse(scores[key]);
  return new Map(Object.entries(data));
}

/** Scores that hold one figure. */
export function scoresWith(examples: number, key: string, value: number): Scores {
  return {
    ...Object(key.split(".").reduceRight<unknown>((inner, part) => ({ [part]: inner }), value)),
    examples,
  };
}
