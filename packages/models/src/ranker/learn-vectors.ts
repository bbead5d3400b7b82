import { seeded } from "@referent/common";
import type { WordVectors } from "../word-vectors.ts";

// Word vectors from co-occurrence: the leading subspace of the matrix of positive pointwise mutual information.
// On a corpus as small as a treebank that takes seconds, and has no learning rate to tune.

const WINDOW = 2;
const ITERATIONS = 4;
/** About that of GloVe's vectors, which the paper's other settings were chosen for. */
const LENGTH_PER_ROOT_WIDTH = 0.5;

type SparseRows = Map<number, number>[];

function positiveAssociations(sentences: Iterable<Int32Array>, size: number): SparseRows {
  const rows: SparseRows = Array.from({ length: size }, () => new Map());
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
  return rows;
}

function multiply(rows: SparseRows, dense: Float32Array[]): Float32Array[] {
  return rows.map((row) => {
    const sum = new Float32Array(dense[0].length);
    for (const [other, weight] of row) {
      const vector = dense[other];
      for (let k = 0; k < sum.length; k++) sum[k] += weight * vector[k];
    }
    return sum;
  });
}

/** Gram-Schmidt on the columns, in place. A column that the earlier ones already span becomes zeros. */
function orthonormalise(dense: Float32Array[]): Float32Array[] {
  for (let k = 0; k < dense[0].length; k++) {
    const overlaps = new Float64Array(k + 1);
    for (const row of dense) for (let j = 0; j <= k; j++) overlaps[j] += row[j] * row[k];
    let squares = 0;
    for (const row of dense) {
      let rest = row[k];
      for (let j = 0; j < k; j++) rest -= overlaps[j] * row[j];
      row[k] = rest;
      squares += rest * rest;
    }
    for (const row of dense) row[k] = squares > 1e-8 * overlaps[k] ? row[k] / Math.sqrt(squares) : 0;
  }
  return dense;
}

/** `sentences` hold positions in `words`. A word with no associations gets no vector. */
export function learnVectors(
  sentences: Iterable<Int32Array>,
  words: readonly string[],
  width: number,
): WordVectors {
  const associations = positiveAssociations(sentences, words.length);
  const random = seeded("word vectors");
  let basis: Float32Array[] = words.map(() => new Float32Array(width).map(random.normal));
  for (let i = 0; i < ITERATIONS; i++) basis = orthonormalise(multiply(associations, basis));

  const vectors = new Map<string, Float32Array>();
  for (const [id, vector] of multiply(associations, basis).entries()) {
    const factor = (LENGTH_PER_ROOT_WIDTH * Math.sqrt(width)) / Math.hypot(...vector);
    if (Number.isFinite(factor))
      vectors.set(
        words[id],
        vector.map((value) => value * factor),
      );
  }
  return { width, vectors };
}
