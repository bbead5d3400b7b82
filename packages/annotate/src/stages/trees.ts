import { pennTokensOf, type Span } from "@referent/text";
import { inBatches } from "./in-batches.ts";
import type { Stage } from "./stage.ts";

export const PARSER_BATCH = 500;

/** A constituency tree for each sentence. */
export const treesByModel: Stage<"trees", never> = {
  adds: "trees",
  needs: [],
  cost: 3,
  async run(document, { load, pause }) {
    const { backend, network } = await load("parser");
    const spell = (sentence: Span): string[] => pennTokensOf(document, sentence);
    return inBatches(document.sentences, PARSER_BATCH, pause, (batch) =>
      network.parse(backend, batch.map(spell)),
    );
  },
};
