import { seeded } from "@referent/common";
import { demand, demandConfidence, demandCounts, demandResamples } from "./arguments.ts";
import { drawBinomial } from "./binomial.ts";
import type { Disagreements } from "./mcnemar.ts";
import { criticalValue } from "./normal.ts";

export type Interval = [low: number, high: number];

export interface BootstrapOptions {
  /** Default 0.95. */
  confidence?: number;
  /** Default 10,000. */
  resamples?: number;
  /** Default 1. */
  seed?: number;
}

export const DEFAULT_CONFIDENCE = 0.95;

/** Wilson's score interval for an accuracy. */
export function wilson(correct: number, examples: number, confidence = DEFAULT_CONFIDENCE): Interval {
  demandCounts(correct, examples);
  demand(examples > 0 && correct <= examples, "an accuracy must lie from 0 to 1", `${correct}/${examples}`);
  return scoreInterval(correct, examples, confidence);
}

/** The same for a number of examples that need not be whole, such as that of `effectiveExamples`. */
export const shareInterval = (share: number, examples: number, confidence = DEFAULT_CONFIDENCE): Interval =>
  scoreInterval(share * examples, examples, confidence);

function scoreInterval(correct: number, examples: number, confidence: number): Interval {
  demandConfidence(confidence);
  const z = criticalValue(confidence);
  const centre = correct + (z * z) / 2;
  const margin = z * Math.sqrt((correct * (examples - correct)) / examples + (z * z) / 4);
  const total = examples + z * z;
  return [
    correct === 0 ? 0 : (centre - margin) / total,
    correct === examples ? 1 : (centre + margin) / total,
  ];
}

export function quantile(sorted: Float64Array, fraction: number): number {
  const position = fraction * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

/**
 * The percentile bootstrap interval for the system's accuracy less the baseline's. A resample of the
 * examples matters only through its own b and c, so those are drawn directly. That is fast for any
 * number of examples, and does not depend on their order.
 */
export function pairedBootstrap({ examples, b, c }: Disagreements, options: BootstrapOptions = {}): Interval {
  const { confidence = DEFAULT_CONFIDENCE, resamples = 10_000, seed = 1 } = options;
  demandCounts(examples, b, c);
  demandConfidence(confidence);
  demand(examples >= Math.max(1, b + c), "examples must be at least 1, and at least b + c", examples);
  demandResamples(resamples);
  if (b + c === 0) return [0, 0];
  const random = seeded(seed, "bootstrap");
  const differences = Float64Array.from({ length: resamples }, () => {
    const disputed = drawBinomial(examples, (b + c) / examples, random);
    const won = drawBinomial(disputed, b / (b + c), random);
    return (won - (disputed - won)) / examples;
  }).sort();
  return [quantile(differences, (1 - confidence) / 2), quantile(differences, (1 + confidence) / 2)];
}
