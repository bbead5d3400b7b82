import { findEntities } from "@referent/models";
import type { Stage } from "./stage.ts";

/** Every mention of a document, and the earlier ones that each may refer to. */
export const linksByModel: Stage<"links", never> = {
  adds: "links",
  needs: [],
  cost: 4,
  async run(document, { load, pause }) {
    const { backend, network } = await load("coref");
    let done = 0;
    const steps = network.link(backend, document, (fraction) => {
      done = fraction;
    });
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      await pause(done);
    }
  },
};

/** Those mentions, grouped by what they refer to. */
export const entitiesByLinks: Stage<"entities", "links"> = {
  adds: "entities",
  needs: ["links"],
  cost: 0.2,
  async run(document, { load }) {
    const { config } = await load("coref");
    return findEntities(document, document.links, config);
  },
};
