import { setImmediate } from "node:timers/promises";
import type { TextParser } from "@referent/corpus/node";
import { splitSentences, type Tree } from "@referent/text";
import { asCall } from "../calling/running-calls.ts";
import { type ModelSource, networkFor } from "../loading/model.ts";

/** Enough to be sorted into passes of like length. Signals are heard between batches. */
const BATCH_SENTENCES = 250;

const tokenize = (text: string): string[][] =>
  splitSentences(text).map((sentence) => sentence.map(({ penn }) => penn));

/** A parser for corpora that have no trees. It loads on first use, and reports how many sentences it has parsed. */
export async function textParser(
  model: ModelSource = "parser",
  onProgress?: (sentences: number) => void,
): Promise<TextParser> {
  let parsed = 0;
  async function parse(sentences: string[][]): Promise<Tree[]> {
    const { backend, network } = await networkFor("parser", model);
    const trees: Tree[] = [];
    while (trees.length < sentences.length) {
      const batch = sentences.slice(trees.length, trees.length + BATCH_SENTENCES);
      trees.push(...network.parse(backend, batch));
      parsed += batch.length;
      onProgress?.(parsed);
      await setImmediate();
    }
    return trees;
  }
  return { tokenize, parse: (sentences) => asCall(() => parse(sentences)) };
}
