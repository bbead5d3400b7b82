import { enforceLimit } from "@referent/common";
import type { Document } from "@referent/text";
import { inSteps, type Stage } from "./stage.ts";

/** Refuses a text whose links would not fit in memory. */
const limitLinks = (tokens: number): void => enforceLimit("linkedTokens", tokens, "the text has", {});

/** The mentions whose heads `choose` marks, and the earlier ones that each may refer to. */
export function linksOfSome(choose: (document: Document) => boolean[]): Stage<"links", never> {
  return {
    adds: "links",
    needs: [],
    cost: 4.6,
    async run(document, { load, pause }) {
      const chosen = choose(document);
      limitLinks(chosen.filter(Boolean).length);
      const { backend, network } = await load("coref");
      const isWanted = (head: number): boolean => chosen[head];
      return inSteps((onProgress) => network.link(backend, document, { onProgress, isWanted }), pause);
    },
  };
}

/** Every mention of a document, with its links. */
export const linksByModel = linksOfSome(({ tokens }) => tokens.map(() => true));
