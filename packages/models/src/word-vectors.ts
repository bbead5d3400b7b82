import { UsageError } from "@referent/common";
import type { Initialiser } from "@referent/engine";

export interface WordVectors {
  width: number;
  vectors: Map<string, Float32Array>;
}

export function widthMismatch(width: number, key: string, value: number): UsageError {
  return new UsageError({
    code: "VECTORS_WIDTH",
    cause: `the word vectors are ${width} wide, and ${key} is ${value}`,
    remedy: `Add --set ${key}=${width}, or use other vectors.`,
  });
}

/** For a model that has no use for the vectors that it was given. */
export function refuseVectors(
  { readVectors }: { readVectors?: unknown },
  model: string,
  remedy: string,
): void {
  if (readVectors)
    throw new UsageError({ code: "VECTORS_UNUSED", cause: `${model} reads no word vectors`, remedy });
}

/** `base`, with the vectors of the words that have one in their rows' leading columns. */
export function startingFrom(base: Initialiser, words: readonly string[], given?: WordVectors): Initialiser {
  return (rows, cols, random) => {
    const values = base(rows, cols, random);
    for (const [id, word] of words.entries()) values.set(given?.vectors.get(word) ?? [], id * cols);
    return values;
  };
}
