import type { Document } from "@referent/annotate";
import { UsageError } from "@referent/common";
import { flattenTree, type Span, type Tree } from "@referent/corpus";

/** The tokens that a span of characters touches, which must all be in one sentence. */
export function tokensAt({ text, sentences }: Document, { start, end }: Span): Span & { sentence: number } {
  const invalid = (problem: string): UsageError =>
    new UsageError({
      code: "ANAPHOR_INVALID",
      cause: `the anaphor ${start}:${end} ${problem}`,
      remedy: 'Give the offsets of a word or phrase such as "this", from 0 and with the end left out.',
    });
  if (end > text.length) throw invalid(`ends after the text, whose length is ${text.length}`);
  const isTouched = (token: Span): boolean => start < end && token.start < end && start < token.end;
  const sentence = sentences.findIndex((tokens) => tokens.some(isTouched));
  if (sentence < 0) throw invalid("covers no word");
  if (sentences[sentence + 1]?.some(isTouched)) throw invalid("runs into another sentence");
  const tokens = sentences[sentence];
  return { sentence, start: tokens.findIndex(isTouched), end: tokens.findLastIndex(isTouched) + 1 };
}

/** The end of the first run of nouns, as in "this budget *decision* of theirs". Failing that, the last word. */
export function headOf(tree: Tree, { start, end }: Span): number {
  const tags = flattenTree(tree).pos.slice(start, end);
  const noun = tags.findIndex((tag, i) => tag.startsWith("NN") && !tags[i + 1]?.startsWith("NN"));
  const word = tags.findLastIndex((tag) => /^[A-Z]/.test(tag));
  return start + (noun >= 0 ? noun : Math.max(word, 0));
}
