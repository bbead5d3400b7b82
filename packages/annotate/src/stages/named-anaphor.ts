import { UsageError } from "@referent/common";
import { flattenTree } from "@referent/corpus";
import { type Document, type Span, spanIndexAt, type Tree } from "@referent/text";

/** The tokens that a span of characters touches, which must all be in one sentence. */
export function tokensAt(
  { text, tokens, sentences }: Document,
  { start, end }: Span,
): Span & { sentence: number } {
  const invalid = (problem: string): UsageError =>
    new UsageError({
      code: "ANAPHOR_INVALID",
      cause: `the anaphor ${start}:${end} ${problem}`,
      remedy: 'Give the offsets of a word or phrase such as "this", from 0 and with the end left out.',
    });
  if (end > text.length) throw invalid(`ends after the text, whose length is ${text.length}`);
  const first = spanIndexAt(tokens, start);
  let after = first;
  while (start < end && tokens[after]?.start < end) after++;
  if (after === first) throw invalid("covers no word");
  const sentence = spanIndexAt(sentences, first);
  if (after > sentences[sentence].end) throw invalid("runs into another sentence");
  return { sentence, start: first - sentences[sentence].start, end: after - sentences[sentence].start };
}

/** The end of the first run of nouns, as in "this budget *decision* of theirs". Failing that, the last word. */
export function headOf(tree: Tree, { start, end }: Span): number {
  const tags = flattenTree(tree).pos.slice(start, end);
  const noun = tags.findIndex((tag, i) => tag.startsWith("NN") && !tags[i + 1]?.startsWith("NN"));
  const word = tags.findLastIndex((tag) => /^[A-Z]/.test(tag));
  return start + (noun >= 0 ? noun : Math.max(word, 0));
}
