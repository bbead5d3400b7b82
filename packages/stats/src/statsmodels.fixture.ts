import { readFileSync } from "node:fs";

/** Written by tooling/checks/statsmodels_values.py. */
export const statsmodels: {
  mcnemar: [b: number, c: number, exact: number, midP: number, chiSquare: number][];
  wilson: [correct: number, examples: number, confidence: number, low: number, high: number][];
  holm: [pValues: number[], adjusted: number[]][];
} = JSON.parse(readFileSync(new URL("fixtures/statsmodels.json", import.meta.url), "utf8"));
