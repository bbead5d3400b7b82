import type { Guidance } from "@referent/models";
import type { Stage } from "./stage.ts";

/** The cast, and who says each quote to whom. `guidance` is what the caller already knows of those. */
export function speakersByModel(guidance: Guidance = {}): Stage<"speakers", "tags" | "names"> {
  return {
    adds: "speakers",
    needs: ["tags", "names"],
    cost: 2,
    async run(document, { load, pause }) {
      const { backend, network } = await load("speakers");
      let done = 0;
      const onProgress = (fraction: number): void => {
        done = fraction;
      };
      const steps = network.attribute(backend, document, { ...guidance, onProgress });
      for (;;) {
        const step = steps.next();
        if (step.done) return step.value;
        await pause(done);
      }
    },
  };
}
