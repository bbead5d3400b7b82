import type { Random } from "@referent/common";
import type { Dimension, ParameterValue, SearchSpace } from "@referent/report/node";

export type Choice = Extract<Dimension, { type: "choice" }>;
/** Both bounds can be drawn. */
export type Range = Exclude<Dimension, Choice>;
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
