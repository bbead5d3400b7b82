import { demand } from "./arguments.ts";

/** Holm's step-down adjustment for testing several hypotheses at once. Keeps the order given. */
export function holm(pValues: readonly number[]): number[] {
  for (const p of pValues) demand(p >= 0 && p <= 1, "a p-value must lie from 0 to 1", p);
  const ascending = [...pValues.keys()].sort((i, j) => pValues[i] - pValues[j]);
  const adjusted = [...pValues];
  let highest = 0;
  for (const [rank, i] of ascending.entries()) {
    highest = Math.max(highest, (pValues.length - rank) * pValues[i]);
    adjusted[i] = Math.min(1, highest);
  }
  return adjusted;
}
