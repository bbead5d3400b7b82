import { demand, demandCounts } from "./arguments.ts";
import { binomialMass, fairCoinTail } from "./binomial.ts";
import { normalTail } from "./normal.ts";

export const MCNEMAR_TESTS = ["exact", "mid-p", "chi-square"] as const;
export type McNemarTest = (typeof MCNEMAR_TESTS)[number];

export interface Disagreements {
  examples: number;
  /** Examples that only the system gets right. */
  b: number;
  /** Examples that only the baseline gets right. */
  c: number;
}

/** Both lists say, for the same examples in the same order, whether the answer was right. */
export function disagreements(system: readonly boolean[], baseline: readonly boolean[]): Disagreements {
  const lengths = `${system.length} and ${baseline.length}`;
  demand(system.length === baseline.length, "paired lists must be equally long", lengths);
  return {
    examples: system.length,
    b: system.filter((right, i) => right && !baseline[i]).length,
    c: baseline.filter((right, i) => right && !system[i]).length,
  };
}

/** The two-sided p-value, given the counts of examples that only one of two systems gets right. */
export function mcnemar(b: number, c: number, test: McNemarTest = "exact"): number {
  demandCounts(b, c);
  demand(MCNEMAR_TESTS.includes(test), `the test must be one of ${MCNEMAR_TESTS.join(", ")}`, test);
  const n = b + c;
  if (n === 0) return 1;
  // With Edwards's continuity correction. Chi-square on one degree of freedom is a squared normal.
  if (test === "chi-square") return 2 * normalTail(Math.abs(Math.abs(b - c) - 1) / Math.sqrt(n));
  const fewer = Math.min(b, c);
  const observed = binomialMass(fewer, n, 0.5);
  return Math.min(1, 2 * fairCoinTail(fewer, n) + (test === "exact" ? 2 * observed : observed));
}
