import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { seeded } from "../../packages/common/src/index.ts";
import { openBackend } from "../../packages/referent/src/node/backends.ts";
import { ranker, reader, trainee } from "./models.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const STEPS = 2000;
const WARM_UP = 500;
/** About 11 kB a step, once warm. */
const MAX_GROWTH_MEGABYTES = 16;

test.each(["native", "wasm", "tensorflow", "reference"])(
  "memory is flat over 2,000 steps on %s",
  async (name) => {
    const backend = await openBackend({ backend: name, threads: 2 });
    const before = backend.liveArrays?.();
    const models = [
      trainee(backend, reader, { entityLoss: "repeat", dropout: 0.1, dim: 16 }),
      trainee(backend, ranker, { lstmUnits: 16 }),
    ];
    const arrays = backend.liveArrays?.();
    const megabytes = [];
    for (let step = 1; step <= STEPS; step++) {
      models[step % 2].train(step, seeded(step));
      if (step % WARM_UP > 0) continue;
      collectGarbage();
      await setImmediate();
      megabytes.push(Math.round(process.memoryUsage.rss() / 2 ** 20));
    }
    expect(megabytes.at(-1) - megabytes[0], megabytes.join(", ")).toBeLessThan(MAX_GROWTH_MEGABYTES);
    expect(backend.liveArrays?.()).toBe(arrays);
    backend.close();
    expect(backend.liveArrays?.()).toBe(before);
  },
);
