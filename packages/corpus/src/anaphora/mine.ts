import { type Skips, seeded, skip } from "@referent/common";
import { refuseOverlap } from "@referent/common/node";
import type { Tree } from "@referent/text";
import { readTreebank, type TreebankTree } from "../formats/treebank.ts";
import { rewriteClauses } from "./clauses.ts";
import type { Instance } from "./instance.ts";
import { rewriteMainClauses } from "./main-clauses.ts";
import { mayPointBack, naturalPairs } from "./natural.ts";
import { holdsTrees, parseTexts, type TextParser } from "./parsed-text.ts";
import { type Rewriting, rewrittenInstance } from "./rewriting.ts";
import { rewriteShellNouns } from "./shell-nouns.ts";

interface Pattern {
  /** Part of each id, so that two miners' files can be joined. */
  name: string;
  /** False where the words alone rule it out, which saves parsing the sentence. */
  mayMatch(sentence: string[], next?: string[]): boolean;
  rewrite(tree: Tree, previous?: Tree): (Rewriting | string)[];
}

/** The trees of the paths that are treebanks, and then with a parser, those of the others' plain text. */
async function* treesUnder(
  paths: readonly string[],
  { mayMatch }: Pattern,
  skipped: Skips,
  parser?: TextParser,
): AsyncGenerator<TreebankTree> {
  refuseOverlap(paths);
  const [treebanks, texts]: string[][] = [[], []];
  for (const path of paths) (parser && !(await holdsTrees(path)) ? texts : treebanks).push(path);
  // Each document's file, so that one whose name is taken can go by its path.
  const owners = new Map<string, string | null>();
  for await (const entry of readTreebank(treebanks, skipped)) {
    owners.set(entry.document, null);
    yield entry;
  }
  if (!parser) return;
  for (const path of texts) {
    for await (const { file, document, ...entry } of parseTexts(path, parser, mayMatch, skipped)) {
      if (!owners.has(document)) owners.set(document, file);
      yield { ...entry, document: owners.get(document) === file ? document : file };
    }
  }
}

async function* mine(
  paths: readonly string[],
  pattern: Pattern,
  skipped: Skips,
  parser?: TextParser,
): AsyncGenerator<Instance> {
  let last: TreebankTree | undefined;
  for await (const entry of treesUnder(paths, pattern, skipped, parser)) {
    const { document, number, tree } = entry;
    const previous = last?.document === document && last.number === number - 1 ? last.tree : undefined;
    last = entry;
    for (const [i, rewriting] of pattern.rewrite(tree, previous).entries()) {
      const id = `${document}:${number}:${pattern.name}-${i + 1}`;
      if (typeof rewriting === "string") skip(skipped, rewriting, id);
      else yield rewrittenInstance(id, document, tree, rewriting);
    }
  }
}

const CLAUSES = { embedded: rewriteClauses, main: rewriteMainClauses };

/** Which clauses become antecedents. The paper's are `embedded`. */
export type ClauseKind = keyof typeof CLAUSES | "natural";

/** Each sentence seeds its own choice of anaphors, so the order of the files does not matter. */
export function mineClauses(
  paths: readonly string[],
  seed: number,
  skipped: Skips,
  parser?: TextParser,
  kinds: readonly ClauseKind[] = ["embedded"],
): AsyncGenerator<Instance> {
  const pattern: Pattern = {
    name: "clause",
    mayMatch: (sentence, next = []) =>
      kinds.some((kind) => kind !== "natural") || mayPointBack(sentence) || mayPointBack(next),
    rewrite: (tree, previous) =>
      kinds.flatMap((kind) =>
        kind === "natural"
          ? naturalPairs(tree, previous)
          : CLAUSES[kind](tree, seeded(seed, "clauses", tree.tokens.join(" "))),
      ),
  };
  return mine(paths, pattern, skipped, parser);
}

export function mineShellNouns(
  paths: readonly string[],
  nouns: readonly string[],
  skipped: Skips,
  parser?: TextParser,
): AsyncGenerator<Instance> {
  const pattern: Pattern = {
    name: "noun",
    mayMatch: (sentence) => sentence.some((token) => nouns.includes(token.toLowerCase())),
    rewrite: (tree) => rewriteShellNouns(tree, nouns),
  };
  return mine(paths, pattern, skipped, parser);
}
