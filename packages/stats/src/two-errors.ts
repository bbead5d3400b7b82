// An estimate with two sources of error: the seeds, of which there are few, and the examples, of which there are many.
import type { Interval } from "./intervals.ts";
import { normalTail } from "./normal.ts";

/** Variances of the estimate. That from the seeds is itself estimated, on `degrees` degrees of freedom. */
export interface Errors {
  seeds: number;
  degrees: number;
  examples: number;
}

/** Each system's share of the seeds' variance, joined with Welch's degrees of freedom. One run adds nothing. */
export function seedErrors(sides: { runs: number; variance: number }[]): Omit<Errors, "examples"> {
  const several = sides.filter(({ runs }) => runs > 1);
  const seeds = several.reduce((sum, { runs, variance }) => sum + variance / runs, 0);
  const spread = several.reduce((sum, { runs, variance }) => sum + (variance / runs) ** 2 / (runs - 1), 0);
  return { seeds, degrees: seeds > 0 ? seeds ** 2 / spread : 1 };
}

const STEPS = 240;

/**
 * P[|√seeds·T + √examples·Z| ≥ |value|], for Student's T and a standard normal Z. Given the chi-square behind T
 * the sum is normal, so this is a mean over the logarithm u of chi-square / degrees, by the trapezoid rule.
 */
export function twoSidedP(value: number, { seeds, degrees, examples }: Errors): number {
  if (value === 0) return 1;
  const [low, high] = [-90 / degrees - 12 / Math.sqrt(degrees), 12 / Math.sqrt(degrees)];
  let [tail, mass] = [0, 0];
  for (let i = 0; i <= STEPS; i++) {
    const u = low + ((high - low) * i) / STEPS;
    const weight = Math.exp((degrees / 2) * (1 + u - Math.exp(u)));
    tail += weight * 2 * normalTail(Math.abs(value) / Math.sqrt(seeds / Math.exp(u) + examples));
    mass += weight;
  }
  return tail / mass;
}

/** The values that `twoSidedP` would not reject, by bisection, within what a score or a difference can be. */
export function intervalAround(value: number, errors: Errors, confidence: number, least: -1 | 0): Interval {
  let [low, high] = [0, 2];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (twoSidedP(middle, errors) > 1 - confidence) low = middle;
    else high = middle;
  }
  return [Math.max(least, value - low), Math.min(1, value + low)];
}
