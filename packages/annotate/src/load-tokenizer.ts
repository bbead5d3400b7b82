import type { OffsetToken } from "./tokenizer.ts";

/** Cased plain text to sentences of Penn-style tokens, each with its offsets into the text. */
export async function loadOffsetTokenizer(): Promise<(text: string) => OffsetToken[][]> {
  return (await import("./tokenizer.ts")).tokenize;
}

/** The same tokens, as strings. */
export async function loadTokenizer(): Promise<(text: string) => string[][]> {
  const tokenize = await loadOffsetTokenizer();
  return (text) => tokenize(text).map((sentence) => sentence.map(({ token }) => token));
}
