import { wasmBackend } from "@referent/backend-cpu";
import { fetchModel } from "./fetch-model.ts";
import type { Platform } from "./platform.ts";

export const platform: Platform = {
  openBackend: wasmBackend,
  readModel: fetchModel,
  hasBaseTier: false,
  linkCost: 1.25,
  // Not a timer, which browsers slow to one a second in a hidden tab.
  pause: () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resume();
      };
      port2.postMessage(null);
    }),
};
