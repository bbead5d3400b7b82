import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";

const READER = fileURLToPath(new URL("../../pretrained/models/reader-cbt", import.meta.url));
const LOADS = 200;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

async function megabytesInUse() {
  // Finalisers run after a collection, and what they let go of waits for the next.
  for (let round = 0; round < 2; round++) {
    collectGarbage();
    await setTimeout(10);
  }
  // The empty room that V8 keeps in its heap swings by tens of megabytes, and is no leak.
  const { rss, heapTotal, heapUsed } = process.memoryUsage();
  return (rss - heapTotal + heapUsed) / 2 ** 20;
}

test.each([
  { backend: "native", ending: "disposed" },
  { backend: "wasm", ending: "disposed" },
  { backend: "native", ending: "dropped" },
])("memory is flat over 200 loads of a model that is $ending, on $backend", async ({ backend, ending }) => {
  vi.resetModules();
  const [{ loadModel }, { useBackend }] = [
    await import("./loading/model.ts"),
    await import("./platform/node.ts"),
  ];
  useBackend({ backend, threads: 1 });
  // Disposed models stay reachable, so it is `dispose` that frees them.
  const disposed = [];
  async function load(times) {
    for (let i = 0; i < times; i++) {
      const model = await loadModel(READER);
      if (ending === "dropped") continue;
      model.dispose();
      disposed.push(model);
    }
  }
  // The heap and the allocator grow to their working size first.
  await load(50);
  const before = await megabytesInUse();
  await load(LOADS);
  const growth = (await megabytesInUse()) - before;
  console.log(`${backend}, ${ending}: ${growth.toFixed(1)} MB more than ${before.toFixed(0)} MB`);
  expect(growth).toBeLessThan(40);
});

test("memory is flat over 2,000 calls", async () => {
  vi.resetModules();
  const [{ analyse, fill }, { useBackend }] = [
    await import("./index.ts"),
    await import("./platform/node.ts"),
  ];
  useBackend({ threads: 1 });
  // Each text has a new word, so a cache that grew with its input would show.
  async function call(from, to) {
    for (let i = from; i < to; i += 2) {
      await analyse(`"Shut gate${i}," said Ann. This upset him.`);
      await fill(`Ann gave Tom key${i}. He thanked ___.`);
    }
  }
  await call(0, 400);
  const before = await megabytesInUse();
  await call(400, 2400);
  const growth = (await megabytesInUse()) - before;
  console.log(`2,000 calls: ${growth.toFixed(1)} MB more than ${before.toFixed(0)} MB`);
  expect(growth).toBeLessThan(40);
});
