import { findEntities } from "@referent/models";
import { inSteps, type Stage } from "./stage.ts";

/** Every mention of a document, and the earlier ones that each may refer to. */
export const linksByModel: Stage<"links", never> = {
  adds: "links",
  needs: [],
  cost: 4,
  async run(document, { load, pause }) {
    const { backend, network } = await load("coref");
    return inSteps((onProgress) => network.link(backend, document, onProgress), pause);
  },
};

/** Those mentions, grouped by what they refer to. */
export const entitiesByLinks: Stage<"entities", "links"> = {
  adds: "entities",
  needs: ["links"],
  cost: 0.2,
  async run(document, { load, pause }) {
    const { config } = await load("coref");
    return inSteps(() => findEntities(document, document.links, config), pause);
  },
};
