import type { Skips } from "@referent/common";
import type { Tree, TreeSource } from "@referent/text";
import { readArrau } from "../formats/arrau.ts";
import { readAsn } from "../formats/asn.ts";
import { readConllUa } from "../formats/conll-ua.ts";
import { readCsn } from "../formats/csn.ts";
import { readGum } from "../formats/gum.ts";
import { readTreebank } from "../formats/treebank.ts";
import type { CorpusOptions, CorpusReader } from "./corpus-reader.ts";
import { lookUpTrees } from "./fit-tree.ts";
import { parseTokens, type SentenceParser } from "./parsed-text.ts";

export const anaphoraReaders = {
  arrau: readArrau,
  gum: readGum,
  csn: readCsn,
  asn: readAsn,
  "conll-ua": readConllUa,
} satisfies Record<string, CorpusReader>;

export type AnaphoraCorpus = keyof typeof anaphoraReaders;

/** Reads each anaphor twice, whatever `options.setting` says. The ids of the `oracle` instances end in ":oracle". */
export function inBothSettings(read: CorpusReader): CorpusReader {
  return async function* (paths, options) {
    yield* read(paths, { ...options, setting: "window" });
    // What this second reading skips, the first has counted.
    for await (const instance of read(paths, { ...options, setting: "oracle", skipped: {} })) {
      yield { ...instance, id: `${instance.id}:oracle` };
    }
  };
}

/** The trees of a parser's output files, in any order. */
export async function loadTrees(paths: readonly string[], skipped: Skips): Promise<TreeSource> {
  const trees: Tree[] = [];
  for await (const { tree } of readTreebank(paths, skipped)) trees.push(tree);
  return lookUpTrees(trees);
}

/** The tokenised sentences that a corpus needs trees for and `options.trees` lacks, each once. */
export async function sentencesToParse(
  read: CorpusReader,
  paths: readonly string[],
  options: CorpusOptions,
): Promise<string[]> {
  const missing = new Set<string>();
  const trees: TreeSource = (tokens) => {
    const tree = options.trees?.(tokens);
    if (!tree) missing.add(tokens.join(" "));
    return tree;
  };
  for await (const _ of read(paths, { ...options, trees }));
  return [...missing];
}

/** `options.trees`, with the parser's for every sentence that the corpus needs and it lacks. */
export async function withParsedTrees(
  read: CorpusReader,
  paths: readonly string[],
  options: CorpusOptions,
  parse: SentenceParser,
): Promise<TreeSource> {
  // What this first reading skips, the one that makes the examples will count.
  const missing = await sentencesToParse(read, paths, { ...options, skipped: {} });
  const trees = await parseTokens(
    missing.map((sentence) => sentence.split(" ")),
    parse,
  );
  const parsed = new Map(missing.map((sentence, i) => [sentence, trees[i]]));
  const { trees: given } = options;
  return (tokens) => given?.(tokens) ?? parsed.get(tokens.join(" "));
}
