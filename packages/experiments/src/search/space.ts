import type { Random } from "@referent/common";
import { z } from "zod";

export const valueSchema = z.union([z.number(), z.string(), z.boolean(), z.null()]);

const range = <Type extends string>(type: Type, bound: z.ZodNumber) =>
  z
    .strictObject({ type: z.literal(type), low: bound, high: bound })
    .refine(({ low, high }) => low < high, { path: ["high"], error: "must be above low" });

const choiceSchema = z.strictObject({
  type: z.literal("choice"),
  values: z
    .array(valueSchema)
    .min(1)
    .refine((values) => new Set(values).size === values.length, "a value is listed twice"),
});

const dimensionSchema = z.discriminatedUnion("type", [
  range("uniform", z.number()),
  range("log-uniform", z.number().positive()),
  range("integer", z.int()),
  range("log-integer", z.int().positive()),
  choiceSchema,
]);

/** What to search, by config key, such as `{"model.dim": {type: "log-integer", low: 32, high: 256}}`. */
export const searchSpaceSchema = z
  .record(z.string().min(1), dimensionSchema)
  .refine((space) => Object.keys(space).length > 0, "name at least one config key to search");

export type SearchSpace = z.infer<typeof searchSpaceSchema>;
export type Dimension = z.infer<typeof dimensionSchema>;
export type Choice = z.infer<typeof choiceSchema>;
/** Both bounds can be drawn. */
export type Range = Exclude<Dimension, Choice>;
export type ParameterValue = z.infer<typeof valueSchema>;
export type TrialParameters = Record<string, ParameterValue>;

export interface FinishedTrial {
  parameters: TrialParameters;
  /** Higher is better. Null for a trial that failed, diverged or was stopped as hopeless. */
  score: number | null;
}

/** Proposes the next trial. It keeps no state, so a stored study resumes from its trials alone. */
export type Sampler = (
  space: SearchSpace,
  trials: readonly FinishedTrial[],
  random: Random,
) => TrialParameters;

/** A range laid out from 0 to 1, so that uniform positions follow its distribution. */
export interface Axis {
  valueAt(position: number): number;
  positionOf(value: number): number;
  /** The positions that give `value`: a stretch for an integer, and a point otherwise. */
  cellOf(value: number): [from: number, to: number];
}

export function axisOf({ type, low, high }: Range): Axis {
  const whole = type === "integer" || type === "log-integer";
  const [warp, unwarp] = type.startsWith("log-") ? [Math.log, Math.exp] : [Number, Number];
  // Half a step beyond each bound, or rounding would give the bounds half the chance of their neighbours.
  const margin = whole ? 0.5 : 0;
  const start = warp(low - margin);
  const length = warp(high + margin) - start;
  const positionOf = (value: number): number => (warp(value) - start) / length;
  return {
    valueAt(position) {
      const value = unwarp(start + position * length);
      return Math.min(high, Math.max(low, whole ? Math.floor(value + 0.5) : value));
    },
    positionOf,
    cellOf: (value) => [positionOf(value - margin), positionOf(value + margin)],
  };
}
