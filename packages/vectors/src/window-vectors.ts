import { seeded } from "@referent/common";
import { inLeadingSubspace, type SparseRow } from "./subspace.ts";

// Word vectors from co-occurrence: the leading subspace of the matrix of positive pointwise mutual information.
// On a corpus as small as a treebank that takes seconds, and has no learning rate to tune.

const WINDOW = 2;
const ITERATIONS = 2;
/** About that of GloVe's vectors, which the paper's other settings were chosen for. */
const LENGTH_PER_ROOT_WIDTH = 0.5;

function positiveAssociations(sentences: Iterable<Int32Array>, size: number): SparseRow[] {
  const rows = Array.from({ length: size }, () => new Map<number, number>());
  const totals = new Float64Array(size);
  for (const words of sentences) {
    for (const [i, word] of words.entries()) {
      for (let j = Math.max(0, i - WINDOW); j <= Math.min(words.length - 1, i + WINDOW); j++) {
        if (j === i) continue;
        rows[word].set(words[j], (rows[word].get(words[j]) ?? 0) + 1);
        totals[word]++;
      }
    }
  }
  const all = totals.reduce((a, b) => a + b, 0);
  for (const [word, row] of rows.entries()) {
    for (const [other, count] of row) {
      const information = Math.log((count * all) / (totals[word] * totals[other]));
      // Rare pairs overstate their association.
      if (information > 0) row.set(other, (information * count) / (count + 1));
      else row.delete(other);
    }
  }
  return rows.map((row) => ({
    columns: Int32Array.from(row.keys()),
    values: Float32Array.from(row.values()),
  }));
}

/** `sentences` hold positions in `words`. A word with no associations gets no vector. */
export function learnWindowVectors(
  sentences: Iterable<Int32Array>,
  words: readonly string[],
  width: number,
): Map<string, Float32Array> {
  const associations = positiveAssociations(sentences, words.length);
  const shape = { columns: words.length, width, iterations: ITERATIONS };

  const vectors = new Map<string, Float32Array>();
  for (const [id, vector] of inLeadingSubspace(associations, shape, seeded("word vectors")).entries()) {
    const factor = (LENGTH_PER_ROOT_WIDTH * Math.sqrt(width)) / Math.hypot(...vector);
    if (Number.isFinite(factor))
      vectors.set(
        words[id],
        vector.map((value) => value * factor),
      );
  }
  return vectors;
}
