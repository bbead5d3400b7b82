// Examples from one document are alike, so a hundred of them say less than a hundred from a hundred documents.
import { DEFAULT_CONFIDENCE } from "./intervals.ts";
import { criticalValue } from "./normal.ts";
import type { Prediction } from "./pairing.ts";
import { type Errors, intervalAround, seedErrors } from "./two-errors.ts";

/** The document of each example, where that is known. One without is a document of its own. */
export type Documents = readonly (string | undefined)[];

/** For systems whose predictions are in one order. It is enough that one of them names the documents. */
export const documentsOf = (paired: readonly (readonly Prediction[])[]): Documents =>
  paired[0].map((_, i) => paired.find((predictions) => predictions[i].document)?.[i].document);

/**
 * The examples' places, by document. Nothing if no two examples share a document, or if all share one:
 * nothing then shows how documents differ, and a result holds for that document alone.
 */
export function groupsOf(documents: Documents = []): number[][] | undefined {
  const groups = new Map<string | number, number[]>();
  for (const [i, document = i] of documents.entries()) {
    const group = groups.get(document) ?? [];
    groups.set(document, group);
    group.push(i);
  }
  return groups.size > 1 && groups.size < documents.length ? [...groups.values()] : undefined;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * The variance of the values' mean, by the jackknife that leaves out a document at a time.
 * It is never less than if the examples were independent.
 */
export function varianceOfMean(values: readonly number[], groups: number[][]): number {
  const [n, total] = [values.length, sum(values)];
  const mean = total / n;
  const without = (group: number[]): number =>
    (total - sum(group.map((i) => values[i]))) / (n - group.length);
  const jackknife = sum(groups.map((group) => (without(group) - mean) ** 2)) * (1 - 1 / groups.length);
  return Math.max(jackknife, sum(values.map((value) => (value - mean) ** 2)) / (n - 1) / n);
}

/** A variance that is estimated from so many documents, which makes its error Student's t. */
export const documentErrors = (variance: number, documents: number): Errors => ({
  ...seedErrors([{ runs: documents, variance: variance * documents }]),
  examples: 0,
});

/** Small enough that any margin fits in an interval of shares. */
const UNIT = 1e-3;

/**
 * How many independent examples would fix the mean of these shares as well (Korn and Graubard 1998).
 * Wilson's interval on that many allows for the documents.
 */
export function effectiveExamples(
  shares: readonly number[],
  documents?: Documents,
  confidence = DEFAULT_CONFIDENCE,
): number {
  const groups = groupsOf(documents);
  if (!groups) return shares.length;
  const independent = varianceOfMean(
    shares,
    Array.from(shares, (_, i) => [i]),
  );
  const [, margin] = intervalAround(0, documentErrors(UNIT ** 2, groups.length), confidence, -1);
  // With every answer alike, nothing shows that a document's examples are more than one.
  const size =
    independent > 0 ? (shares.length * independent) / varianceOfMean(shares, groups) : groups.length;
  return size * ((criticalValue(confidence) * UNIT) / margin) ** 2;
}
