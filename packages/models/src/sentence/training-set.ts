import { skip } from "@referent/common";
import type { Sentence, SentenceExample } from "@referent/corpus";
import { range } from "@referent/engine";
import { batchesByTokens } from "../batching.ts";
import type { Packing, TrainingSet } from "../task.ts";
import { frequent, interner, UNKNOWN, type Vocabularies } from "../vocabulary.ts";
import { type WordVectors, widthMismatch } from "../word-vectors.ts";
import type { EncoderConfig } from "./config.ts";
import { formOf } from "./spelling.ts";

/** What a task adds to the packing of sentences. */
export interface SentenceNeeds {
  /** Why the task can learn nothing from a sentence. */
  lacks(sentence: Sentence): string | undefined;
  /** Any vocabularies beside `words` and `pos`. */
  vocabularies?(sentences: Sentence[]): Vocabularies;
}

/** The unknown symbol, and then those met `minimum` times, commonest first. */
export function vocabularyOf(
  sentences: Sentence[],
  symbolsOf: (sentence: Sentence) => string[],
  minimum: number,
): string[] {
  const { symbols, intern } = interner();
  const counts: number[] = [];
  for (const sentence of sentences)
    for (const id of symbolsOf(sentence).map(intern)) counts[id] = (counts[id] ?? 0) + 1;
  return [UNKNOWN, ...frequent(symbols, counts, minimum)];
}

/** Vectors files list the commonest words first, so their first words fill any room that the data leaves. */
async function chooseWords(
  sentences: Sentence[],
  { vocabularySize, minCount, wordDim }: EncoderConfig,
  { readVectors }: Packing,
): Promise<{ words: string[]; vectors?: WordVectors }> {
  const counted = vocabularyOf(sentences, ({ tokens }) => tokens.map(formOf), minCount);
  const words = new Set(counted.slice(0, vocabularySize));
  const vectors = await readVectors?.((word) => {
    if (words.size < vocabularySize && word === formOf(word)) words.add(word);
    return words.has(word);
  });
  if (vectors && vectors.width !== wordDim) throw widthMismatch(vectors.width, "wordDim", wordDim);
  return { words: [...words], vectors };
}

/** Sentences stay as text, since each batch re-spells some, and the largest treebank is a few million words. */
export async function packSentences(
  examples: AsyncIterable<SentenceExample>,
  config: EncoderConfig,
  packing: Packing,
  needs: SentenceNeeds,
): Promise<TrainingSet<Sentence[]>> {
  const sentences: Sentence[] = [];
  for await (const example of examples) {
    const tooLong = example.tokens.length > config.maxLength;
    const reason = needs.lacks(example) ?? (tooLong ? `over ${config.maxLength} tokens` : undefined);
    if (reason) skip(packing.skips, reason, example.id);
    else sentences.push(example);
  }

  async function lexicon(): Promise<{ vocabularies: Vocabularies; vectors?: WordVectors }> {
    if (packing.vocabularies) return { vocabularies: packing.vocabularies };
    const { words, vectors } = await chooseWords(sentences, config, packing);
    const pos = vocabularyOf(sentences, (sentence) => sentence.pos ?? [], config.minTagCount);
    return { vocabularies: { words, pos, ...needs.vocabularies?.(sentences) }, vectors };
  }

  const lengths = sentences.map(({ tokens }) => tokens.length);
  const tokens = (indices: Int32Array): number => indices.reduce((sum, index) => sum + lengths[index], 0);
  const batchTokens = (config.batchSize * tokens(range(0, lengths.length))) / lengths.length;
  return {
    size: sentences.length,
    ...(await lexicon()),
    epoch: (random) => batchesByTokens(lengths, batchTokens, random),
    tokens,
    batch: (indices) => Array.from(indices, (index) => sentences[index]),
  };
}
