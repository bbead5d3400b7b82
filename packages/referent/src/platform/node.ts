import { setImmediate } from "node:timers/promises";
import { type BackendOptions, openBackend } from "../node/backends.ts";
import { threadCrew } from "../node/crew.ts";
import { withEncoder } from "../node/open-encoder.ts";
import { readModel } from "../node/read-model.ts";
import type { Platform } from "./platform.ts";

let chosen: BackendOptions = {};

/** Chooses the back end of `fill`, `resolve` and the rest. Call it before the first of them. */
export function useBackend(options: BackendOptions): void {
  chosen = options;
}

export const platform: Platform = {
  openBackend: () => openBackend(chosen),
  readModel: async (source) => withEncoder(await readModel(source)),
  crew: threadCrew(() => chosen),
  hasBaseTier: true,
  linkCost: 1,
  pause: () => setImmediate(),
};
