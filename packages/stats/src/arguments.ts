import { UsageError } from "@referent/common";

/** Refuses an argument for which a formula would return nonsense without complaint. */
export function demand(holds: boolean, requirement: string, given: unknown): void {
  if (holds) return;
  throw new UsageError({
    code: "STATS_ARGUMENT",
    cause: `${requirement}, but got ${given}`,
    remedy: "Correct the argument.",
  });
}

export function demandCounts(...counts: number[]): void {
  const whole = counts.every((count) => Number.isSafeInteger(count) && count >= 0);
  demand(whole, "counts must be whole numbers, 0 or more", counts.join(", "));
}

export function demandConfidence(confidence: number): void {
  demand(confidence > 0 && confidence < 1, "confidence must lie between 0 and 1, as 0.95 does", confidence);
}

export function demandResamples(resamples: number): void {
  const feasible = Number.isInteger(resamples) && resamples >= 100 && resamples <= 1e7;
  demand(feasible, "resamples must be a whole number from 100 to 10,000,000", resamples);
}
