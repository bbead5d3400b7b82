import { type Document, pennTokensOf, type Tree } from "@referent/text";
import { batchesOf } from "./in-batches.ts";
import { listing, shared } from "./share-out.ts";
import type { Job, Stage } from "./stage.ts";

/** In tokens: what is parsed between pauses, and what a thread takes at once. */
export const [PARSER_BATCH, PARSER_PART] = [500, 5000];

export const parseJob: Job<string[][][], Tree[]> = {
  name: "parse",
  tasks: ["parser"],
  async run(batches, { load, pause }) {
    const { backend, network } = await load("parser");
    const trees: Tree[] = [];
    for (const [i, sentences] of batches.entries()) {
      trees.push(...network.parse(backend, sentences));
      await pause((i + 1) / batches.length);
    }
    return trees;
  },
};

/** A constituency tree for each sentence. */
export const treesByModel: Stage<"trees", never> = {
  adds: "trees",
  needs: [],
  cost: 3,
  ...shared(parseJob, async (document: Document) => ({
    parts: batchesOf(document.sentences, PARSER_PART).map(
      (part) => () =>
        batchesOf(part, PARSER_BATCH).map((batch) =>
          batch.map((sentence) => pennTokensOf(document, sentence)),
        ),
    ),
    ...listing((trees: Tree[]) => trees),
  })),
};
