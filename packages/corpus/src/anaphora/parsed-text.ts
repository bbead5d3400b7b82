import { stat } from "node:fs/promises";
import { ReferentError, type Skips, skip } from "@referent/common";
import { readLines, type Source, sources } from "@referent/common/node";
import type { Tree } from "@referent/text";
import { isBenchmarkFile, isCompanionFile } from "../cloze/splits.ts";
import { fitsSentenceLimit, readBook, type Tokenizer } from "../formats/books.ts";
import type { TreebankTree } from "../formats/treebank.ts";
import { pennTokens } from "../sentences/notation.ts";

/** A tree for each sentence of Penn-style tokens. */
export type SentenceParser = (sentences: string[][]) => Promise<Tree[]>;

/** What makes trees of plain text. */
export interface TextParser {
  tokenize: Tokenizer;
  parse: SentenceParser;
}

/** Trees over a corpus's own tokens, however it spells its brackets and quotation marks. */
export async function parseTokens(sentences: string[][], parse: SentenceParser): Promise<Tree[]> {
  const trees = await parse(sentences.map(pennTokens));
  return trees.map(({ root }, i) => ({ root, tokens: sentences[i] }));
}

/** A bracket and then another, after a label at most. Prose such as "(Reuters) It rained" has words between. */
const TREE_OPENING = /^\s*\(\s*[A-Z][\w=-]*\s*(\(|$)|^\s*\(\s*(\(|$)/;
const LINES_SNIFFED = 50;

async function opensWithTree(source: Source): Promise<boolean> {
  try {
    for await (const { text, line } of readLines(source)) {
      if (TREE_OPENING.test(text)) return true;
      if (line === LINES_SNIFFED) break;
    }
  } catch (error) {
    if (!(error instanceof ReferentError) || error.code !== "FILE_NOT_TEXT") throw error;
  }
  return false;
}

/** Whether a path is a treebank, whose plain-text files would be notes or the same sentences again. */
export async function holdsTrees(path: string): Promise<boolean> {
  // A pipe can be read only once, so there is no looking ahead.
  if ((await stat(path).catch(() => undefined))?.isFIFO()) return true;
  for await (const source of sources([path])) if (await opensWithTree(source)) return true;
  return false;
}

const isProse = (name: string): boolean =>
  /\.txt$/i.test(name) && !isCompanionFile(name) && !isBenchmarkFile(name);

/** Parses the `wanted` sentences of a text file, or of the .txt files of a folder or archive. */
export async function* parseTexts(
  path: string,
  { tokenize, parse }: TextParser,
  wanted: (sentence: string[], next?: string[]) => boolean,
  skipped: Skips,
): AsyncGenerator<TreebankTree & { file: string }> {
  for await (const source of sources([path])) {
    if (source.file !== path && !isProse(source.name)) {
      skip(skipped, "a file that holds neither trees nor plain text", source.file);
      continue;
    }
    const name = source.name.replace(/\.[^./]*$/, "");
    for await (const { document, sentences, carried, offset } of readBook(source, name, tokenize, skipped)) {
      const chosen = [...sentences.keys()].filter(
        (i) =>
          i >= carried &&
          wanted(sentences[i], sentences[i + 1]) &&
          fitsSentenceLimit(sentences[i], `${document}:${offset + i + 1}`, skipped),
      );
      const trees = await parseTokens(
        chosen.map((i) => sentences[i]),
        parse,
      );
      for (const [k, tree] of trees.entries()) {
        yield { file: source.file, document, number: offset + chosen[k] + 1, tree };
      }
    }
  }
}
