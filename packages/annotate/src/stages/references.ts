import { finishWith } from "@referent/text";
import type { Stage } from "./stage.ts";

/** The mentions that could be spelt out, and how sure each wording is. */
export const referencesByModel: Stage<"references", "cast" | "tags" | "names" | "links"> = {
  adds: "references",
  needs: ["cast", "tags", "names", "links"],
  cost: 0.3,
  async run(document, { load, pause }) {
    const { backend, network } = await load("rewriter");
    return finishWith(network.references(backend, document), pause);
  },
};
