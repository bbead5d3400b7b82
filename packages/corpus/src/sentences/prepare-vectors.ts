import { ReferentError } from "@referent/common";
import { writeAtomic } from "@referent/common/node";
import { learnContextVectors } from "@referent/vectors";
import { type BookReading, bookDocuments } from "./documents.ts";

export interface VectorOptions extends BookReading {
  /** The most words to keep. */
  size: number;
  width: number;
  onBook?(name: string): void;
}

/** Learns word vectors from books, writes them as GloVe text, and returns how many there are. */
export async function prepareVectors(
  paths: readonly string[],
  out: string,
  options: VectorOptions,
): Promise<number> {
  async function* books(): AsyncGenerator<string[][]> {
    for await (const { name, sentences } of bookDocuments(paths, options)) {
      options.onBook?.(name);
      yield sentences.map(({ tokens }) => tokens);
    }
  }
  const vectors = await learnContextVectors(books(), options);
  if (vectors.size < options.width) {
    throw new ReferentError({
      code: "VECTORS_TOO_LITTLE_TEXT",
      file: paths[0],
      cause: `only ${vectors.size} words are common enough, for vectors ${options.width} wide`,
      remedy: "Give more text; useful vectors take millions of words.",
    });
  }
  const lines = [...vectors].map(
    ([word, vector]) => `${word} ${Array.from(vector, (value) => value.toFixed(3)).join(" ")}\n`,
  );
  await writeAtomic(out, lines.join(""));
  return vectors.size;
}
