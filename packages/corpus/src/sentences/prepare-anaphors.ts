import type { CorpusOptions } from "../anaphora/corpus-reader.ts";
import { readGumTexts } from "../formats/gum.ts";
import { flattenTree } from "./brackets.ts";
import { EARLIER_SENTENCES, SENTENCE_FORMAT_VERSION, type SentenceExample } from "./example.ts";

/** Every sentence of GUM, with its tree, the sentences before it, and the abstract anaphors in it. */
export async function* prepareAnaphorSentences(
  paths: readonly string[],
  options: Pick<CorpusOptions, "trees"> = {},
): AsyncGenerator<SentenceExample> {
  for await (const { text, links } of readGumTexts(paths, options)) {
    const sentences = text.sentences.map(({ start, end }) => text.tokens.slice(start, end));
    for (const [i, { start, end }] of text.sentences.entries()) {
      const tree = text.treeOf(i);
      yield {
        formatVersion: SENTENCE_FORMAT_VERSION,
        kind: "sentence",
        id: `${text.name}:${i + 1}`,
        document: text.name,
        tokens: sentences[i],
        // A sentence without a tree stays, so that its anaphors count as missed.
        ...(typeof tree !== "string" && flattenTree(tree)),
        earlier: sentences.slice(Math.max(0, i - EARLIER_SENTENCES), i),
        anaphors: links
          .filter(({ anaphor }) => start <= anaphor.start && anaphor.start < end)
          .map(({ anaphor }) => ({ start: anaphor.start - start, end: Math.min(anaphor.end, end) - start })),
      };
    }
  }
}
