import { ReferentError, type Skips, skip } from "@referent/common";
import { refuseOverlap, sources } from "@referent/common/node";
import type { Tree } from "@referent/text";
import { readTrees } from "./penn-files.ts";

export interface TreebankTree {
  /** The file's path below the folder that was named, without its extension. */
  document: string;
  /** Its place in the file, from 1. */
  number: number;
  tree: Tree;
}

const NOT_TREES = ["PENN_NOT_TREES", "FILE_NOT_TEXT", "FILE_EMPTY"];

/** The usable trees under `paths`. Files in a folder are told by their content, as treebanks' names vary. */
export async function* readTreebank(paths: readonly string[], skipped: Skips): AsyncGenerator<TreebankTree> {
  refuseOverlap(paths);
  const names = new Set<string>();
  for (const path of paths) {
    let found = false;
    for await (const source of sources([path])) {
      const stem = source.name.replace(/\.[^./]*$/, "");
      const document = names.has(stem) ? source.file : stem;
      let number = 0;
      try {
        for await (const { line, tree } of readTrees(source)) {
          number++;
          found ||= typeof tree !== "string";
          if (typeof tree === "string") skip(skipped, tree, `${source.file}:${line}`);
          else yield { document, number, tree };
        }
        names.add(document);
      } catch (error) {
        const otherFile = error instanceof ReferentError && NOT_TREES.includes(error.code) && number === 0;
        if (!otherFile || source.file === path) throw error;
        skip(skipped, "a file that holds no trees", source.file);
      }
    }
    if (!found) {
      throw new ReferentError({
        code: "PENN_NO_TREES",
        file: path,
        cause: "found no whole Penn tree with words here",
        remedy: "Check the path, and that the brackets balance.",
      });
    }
  }
}
