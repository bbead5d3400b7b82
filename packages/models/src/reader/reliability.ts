import { count, percent } from "@referent/common";
import { groupBy } from "../batching.ts";
import { share } from "../task.ts";

/** Of the examples that were given a probability in this band, its mean, and how often the thing was true. */
export interface ReliabilityBand {
  from: number;
  examples: number;
  predicted: number;
  observed: number;
}

const BANDS = 5;

export function reliabilityOf(forecasts: { probability: number; happened: boolean }[]): ReliabilityBand[] {
  const bands = groupBy(forecasts, ({ probability }) => Math.min(Math.floor(probability * BANDS), BANDS - 1));
  return [...bands]
    .sort(([a], [b]) => a - b)
    .map(([band, some]) => ({
      from: band / BANDS,
      examples: some.length,
      predicted: share(some, ({ probability }) => probability),
      observed: share(some, ({ happened }) => happened),
    }));
}

export function reliabilityTable(heading: string, bands: ReliabilityBand[]): string[][] {
  const rows = bands.map(({ from, examples, predicted, observed }) => [
    `${from.toFixed(1)} to ${(from + 1 / BANDS).toFixed(1)}`,
    count(examples),
    percent(predicted),
    percent(observed),
  ]);
  return [[heading, "Examples", "Predicted", "Observed"], ...rows];
}
