import type { Guidance } from "@referent/models";
import { inSteps, type Stage } from "./stage.ts";

/** The cast, and who says each quote to whom. `guidance` is what the caller already knows of those. */
export function speakersByModel(guidance: Guidance = {}): Stage<"speakers", "tags" | "names"> {
  return {
    adds: "speakers",
    needs: ["tags", "names"],
    cost: 2,
    async run(document, { load, pause }) {
      const { backend, network } = await load("speakers");
      return inSteps(
        (onProgress) => network.attribute(backend, document, { ...guidance, onProgress }),
        pause,
      );
    },
  };
}
