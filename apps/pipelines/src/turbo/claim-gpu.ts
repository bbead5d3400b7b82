import { mkdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";

/** turbo does not tell a task which of its slots it has, so each claims the first that is free, as a folder. */
export function claimGpu(gpus: string[], shared: string): { gpu: string; release(): void } {
  for (let slot = 0; ; slot++) {
    const claim = join(shared, `.slot-${slot}`);
    try {
      mkdirSync(claim);
      return { gpu: gpus[slot % gpus.length], release: () => rmdirSync(claim) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
