import { percent } from "@referent/common";

/** How many items a model found, how many the data has, and how many are in both. */
export interface Agreement {
  found: number;
  expected: number;
  matched: number;
}

export interface FScore {
  precision: number;
  recall: number;
  f1: number;
}

/** An item that repeats matches as often as both sides have it. */
export function agreement<T>(found: readonly T[], expected: readonly T[]): Agreement {
  const unmatched = new Map<T, number>();
  for (const item of expected) unmatched.set(item, (unmatched.get(item) ?? 0) + 1);
  let matched = 0;
  for (const item of found) {
    const left = unmatched.get(item) ?? 0;
    if (left > 0) matched++;
    unmatched.set(item, left - 1);
  }
  return { found: found.length, expected: expected.length, matched };
}

/** Over the pooled counts. A share of nothing is 0. */
export function fScore(agreements: readonly Agreement[]): FScore {
  const total = (key: keyof Agreement): number => agreements.reduce((sum, one) => sum + one[key], 0);
  const [found, expected, matched] = [total("found"), total("expected"), total("matched")];
  return {
    precision: matched / (found || 1),
    recall: matched / (expected || 1),
    f1: (2 * matched) / (found + expected || 1),
  };
}

export function describeFScore({ precision, recall, f1 }: FScore): string {
  return `F1 ${percent(f1)} (precision ${percent(precision)}, recall ${percent(recall)})`;
}

/** With one tag a token, recall is accuracy. */
export function tagAgreement(found: readonly string[], expected: readonly string[]): Agreement {
  const matched = expected.filter((tag, i) => tag === found[i]).length;
  return { found: expected.length, expected: expected.length, matched };
}
