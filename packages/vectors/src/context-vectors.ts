import { seeded } from "@referent/common";
import { inLeadingSubspace, type SparseRow, transpose, unit } from "./subspace.ts";

// Word vectors for syntax: the leading subspace of how strongly each word goes with each common word at each
// nearby place. Keeping the places apart is what groups words by part of speech rather than by topic.

const PLACES = [-2, -1, 1, 2];
const CONTEXT_WORDS = 600;
const CONTEXTS = PLACES.length * CONTEXT_WORDS;
const MIN_COUNT = 5;
const ITERATIONS = 3;
/** The root mean square of a vector's values. */
const SCALE = 0.5;
const EDGE = 0;

interface Text {
  /** Commonest first. */
  words: string[];
  /** Positions in `words`, with the edge of a sentence as word 0. */
  documents: Int32Array[];
}

async function readText(documents: AsyncIterable<string[][]>): Promise<Text> {
  const entries = new Map([["", { id: EDGE, count: Number.POSITIVE_INFINITY }]]);
  const texts: Int32Array[] = [];
  for await (const sentences of documents) {
    const ids = [EDGE];
    for (const tokens of sentences) {
      for (const token of tokens) {
        const word = token.toLowerCase();
        let entry = entries.get(word);
        if (!entry) {
          entry = { id: entries.size, count: 0 };
          entries.set(word, entry);
        }
        entry.count++;
        ids.push(entry.id);
      }
      ids.push(EDGE);
    }
    texts.push(Int32Array.from(ids));
  }
  const ranked = [...entries].sort(([, a], [, b]) => b.count - a.count);
  const ranks = new Int32Array(ranked.length);
  for (const [rank, [, { id }]] of ranked.entries()) ranks[id] = rank;
  for (const text of texts) for (let i = 0; i < text.length; i++) text[i] = ranks[text[i]];
  return {
    words: ranked.filter(([, { count }]) => count >= MIN_COUNT).map(([word]) => word),
    documents: texts,
  };
}

function countContexts(documents: Int32Array[], size: number): Uint32Array[] {
  const rows = Array.from({ length: size }, () => new Uint32Array(CONTEXTS));
  for (const text of documents) {
    for (let i = 0; i < text.length; i++) {
      if (text[i] >= size) continue;
      for (let p = 0; p < PLACES.length; p++) {
        const neighbour = text[i + PLACES[p]] ?? EDGE;
        if (neighbour < CONTEXT_WORDS) rows[text[i]][p * CONTEXT_WORDS + neighbour]++;
      }
    }
  }
  return rows;
}

/** Root counts, with common contexts damped. Unlike mutual information, they put a rare word beside common ones. */
function associations(counts: Uint32Array[]): SparseRow[] {
  const totals = new Float64Array(CONTEXTS);
  for (const row of counts) for (let j = 0; j < CONTEXTS; j++) totals[j] += row[j];
  const weights = totals.map((total) => total ** -0.2);
  return counts.map((row) => {
    const used: number[] = [];
    for (let j = 0; j < CONTEXTS; j++) if (row[j] > 0) used.push(j);
    const values = unit(Float32Array.from(used, (j) => Math.sqrt(row[j]) * weights[j]));
    return { columns: Int32Array.from(used), values };
  });
}

/** Centres each dimension and evens out their spreads halfway, since the first few would drown the rest. */
function balance(vectors: Float32Array[]): Float32Array[] {
  const columns = transpose(vectors).map((column) => {
    const mean = column.reduce((sum, value) => sum + value, 0) / column.length;
    const spread = Math.sqrt(column.reduce((sum, value) => sum + (value - mean) ** 2, 0));
    return column.map((value) => (value - mean) / Math.sqrt(spread || 1));
  });
  return transpose(columns).map((vector) =>
    unit(vector).map((value) => value * SCALE * Math.sqrt(vector.length)),
  );
}

/** Vectors for at most `size` lower-cased words, commonest first. Each document is a list of sentences. */
export async function learnContextVectors(
  documents: AsyncIterable<string[][]>,
  { size, width }: { size: number; width: number },
): Promise<Map<string, Float32Array>> {
  const text = await readText(documents);
  const words = text.words.slice(1, size + 1);
  if (words.length === 0) return new Map();
  const rows = associations(countContexts(text.documents, words.length + 1).slice(1));
  const shape = { columns: CONTEXTS, width, iterations: ITERATIONS };
  const vectors = balance(inLeadingSubspace(rows, shape, seeded("context vectors")));
  return new Map(words.map((word, i) => [word, vectors[i]]));
}
