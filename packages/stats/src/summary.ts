import { demand } from "./arguments.ts";

export interface Summary {
  count: number;
  mean: number;
  /** Of the sample (n − 1). One value says nothing about spread, so it gives null. */
  standardDeviation: number | null;
  standardError: number | null;
  min: number;
  max: number;
}

/** The mean and spread of a score over seeds or folds. */
export function summarise(values: readonly number[]): Summary {
  const count = values.length;
  demand(count > 0, "a summary needs at least one value", "none");
  for (const value of values) demand(Number.isFinite(value), "values must be finite numbers", value);
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (count - 1);
  return {
    count,
    mean,
    standardDeviation: count > 1 ? Math.sqrt(variance) : null,
    standardError: count > 1 ? Math.sqrt(variance / count) : null,
    min: values.reduce((least, value) => Math.min(least, value)),
    max: values.reduce((most, value) => Math.max(most, value)),
  };
}
