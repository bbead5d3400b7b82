import { seeded } from "@referent/common";

/**
 * Deals whole documents, in a seeded order, to the part that is furthest below its share of the examples.
 * Returns each document's part. The order of `sizes` does not matter, and no part stays empty
 * while there are as many documents as parts.
 */
export function dealDocuments(
  sizes: ReadonlyMap<string, number>,
  shares: readonly number[],
  seed: number,
): Map<string, number> {
  const filled = shares.map(() => 0);
  const parts = new Map<string, number>();
  for (const document of seeded(seed, "split").shuffle([...sizes.keys()].sort())) {
    const fullness = filled.map((examples, part) => examples / shares[part]);
    const part = fullness.indexOf(Math.min(...fullness));
    filled[part] += sizes.get(document) ?? 0;
    parts.set(document, part);
  }
  return parts;
}

/** One file to write, and the parts that go into it. */
export interface SplitOutput {
  name: string;
  parts: number[];
}

export interface SplitPlan {
  shares: number[];
  outputs: SplitOutput[];
}

/** Training takes what the others leave. A share of 0 gets no file. */
export function planFractions(valid: number, test: number): SplitPlan {
  const named = Object.entries({ train: 1 - valid - test, valid, test }).filter(([, share]) => share > 0);
  return {
    shares: named.map(([, share]) => share),
    outputs: named.map(([name], part) => ({ name, parts: [part] })),
  };
}

/** Each fold validates on one part, and trains on the rest. */
export function planFolds(folds: number): SplitPlan {
  const parts = Array.from({ length: folds }, (_, part) => part);
  return {
    shares: parts.map(() => 1 / folds),
    outputs: parts.flatMap((held) => [
      { name: `fold-${held + 1}/train`, parts: parts.filter((part) => part !== held) },
      { name: `fold-${held + 1}/valid`, parts: [held] },
    ]),
  };
}
