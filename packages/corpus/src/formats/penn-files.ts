import { existsSync } from "node:fs";
import { enforceLimit, excerpt, ReferentError } from "@referent/common";
import { emptyFile, fileSource, readLineChunks, type Source } from "@referent/common/node";
import type { Tree } from "@referent/text";
import { balance, parsePennTrees, withPennBrackets } from "./penn.ts";

/** A tree, or the reason why it cannot be used, and the line on which it starts. */
export interface TreeEntry {
  line: number;
  tree: Tree | string;
}

/** Lines from one that could start a tree up to the next such. */
interface Block {
  line: number;
  text: string;
  /** The column of its first bracket. */
  indent: number;
}

/** An unlabelled, ROOT or TOP bracket. */
const ROOT_OPENING = /^\s*\(\s*(\(|(ROOT|TOP)\b|$)/;
/** The Penn Treebank's copyright banner, and the comments of other treebanks. */
const COMMENT = /^(\*x\*|#|%%|;;)/;

/** A root that is not indented below the open tree starts another, so reading goes on after a broken one. */
function startsTree(text: string, open: Block | undefined, depth: number): boolean {
  if (!ROOT_OPENING.test(text)) return text[0] === "(" && depth <= 0;
  return depth <= 0 || text.indexOf("(") <= (open?.indent ?? 0);
}

/** Blocks that balance together are one tree without indentation. Otherwise each stands alone. */
function parseBlocks(blocks: Block[], depth: number, file: string): TreeEntry[] {
  if (blocks.length === 0) return [];
  const units = depth === 0 ? [{ ...blocks[0], text: blocks.map(({ text }) => text).join("\n") }] : blocks;
  return units.flatMap(({ line, text }) =>
    parsePennTrees(text, { file, line }).map((tree) => ({ line, tree })),
  );
}

/** Streams a file of Penn trees, on one line or many. A broken tree keeps its place and spoils no other. */
export async function* readTrees(source: Source): AsyncGenerator<TreeEntry> {
  let blocks: Block[] = [];
  let depth = 0;
  let length = 0;
  for await (const lines of readLineChunks(source)) {
    for (const { text, file, line } of lines) {
      if (text.trim() === "" || (depth <= 0 && COMMENT.test(text))) continue;
      if (blocks.length === 0 && !/^\s*\(/.test(text)) {
        throw new ReferentError({
          code: "PENN_NOT_TREES",
          file,
          line,
          cause: `expected a tree in brackets, and found ${excerpt(text)}`,
          remedy: "Give Penn trees, such as (S (NP (PRP It)) (VP (VBD rained))).",
        });
      }
      if (startsTree(text, blocks[0], depth)) {
        yield* parseBlocks(blocks, depth, file);
        [blocks, depth, length] = [[], 0, 0];
      }
      if (blocks.length === 0 || text[0] === "(") blocks.push({ line, text, indent: text.indexOf("(") });
      else blocks[blocks.length - 1].text += `\n${text}`;
      depth += balance(withPennBrackets(text));
      length += text.length;
      enforceLimit("line", length, "the tree has", { file, line: blocks[0].line });
    }
  }
  if (blocks.length === 0) throw emptyFile(source.file, "trees");
  yield* parseBlocks(blocks, depth, source.file);
}

/** The trees of a file that has one for each sentence of a CoNLL-U file. */
export interface TreeFile {
  file: string;
  trees: (Tree | string)[];
}

export async function readTreeFile(source: Source): Promise<TreeFile> {
  const trees: TreeFile["trees"] = [];
  for await (const { tree } of readTrees(source)) trees.push(tree);
  return { file: source.file, trees };
}

/** The `.ptb` file on disk that has the name of `file`, if there is one. */
export async function treesBeside(file: string): Promise<TreeFile | undefined> {
  const stem = file.replace(/\.[^./\\]+(\.gz|\.bz2)?$/i, "");
  const found = [".ptb", ".ptb.gz", ".ptb.bz2"]
    .flatMap((extension) => [stem + extension, stem + extension.toUpperCase()])
    .find(existsSync);
  return found === undefined ? undefined : readTreeFile(fileSource(found));
}
