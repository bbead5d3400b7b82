import { type Skips, seeded, skip } from "@referent/common";
import { readTreebank } from "../formats/penn-files.ts";
import { rewriteClauses } from "./clauses.ts";
import type { Instance } from "./instance.ts";
import { type Rewriting, rewrittenInstance } from "./rewriting.ts";
import { rewriteShellNouns } from "./shell-nouns.ts";
import type { Tree } from "./tree.ts";

async function* mine(
  paths: readonly string[],
  skipped: Skips,
  rewrite: (tree: Tree) => (Rewriting | string)[],
): AsyncGenerator<Instance> {
  for await (const { document, number, tree } of readTreebank(paths, skipped)) {
    for (const [i, rewriting] of rewrite(tree).entries()) {
      const id = `${document}:${number}:${i + 1}`;
      if (typeof rewriting === "string") skip(skipped, rewriting, id);
      else yield rewrittenInstance(id, document, tree, rewriting);
    }
  }
}

/** Each sentence seeds its own choice of anaphors, so the order of the files does not matter. */
export function mineClauses(
  paths: readonly string[],
  seed: number,
  skipped: Skips,
): AsyncGenerator<Instance> {
  return mine(paths, skipped, (tree) => rewriteClauses(tree, seeded(seed, "clauses", tree.tokens.join(" "))));
}

export function mineShellNouns(
  paths: readonly string[],
  nouns: readonly string[],
  skipped: Skips,
): AsyncGenerator<Instance> {
  return mine(paths, skipped, (tree) => rewriteShellNouns(tree, nouns));
}
