import { setTimeout as sleep } from "node:timers/promises";
import { readDocument } from "@referent/text";
import { expect, test } from "vitest";
import { runStages } from "./run-stages.ts";
import { listing, shared } from "./share-out.ts";

const document = readDocument("Ann left.");
const SQUARES = [0, 1, 4, 9, 16, 25];

/** A stage of six parts, and a crew of one that does them by `elsewhere`. */
function setUp(elsewhere = async (n) => n * n) {
  const [here, there] = [[], []];
  const job = {
    async run(n, { pause }) {
      here.push(n);
      await pause();
      return n * n;
    },
  };
  const divide = async () => ({ parts: SQUARES.map((_, n) => () => n), ...listing((output) => [output]) });
  const run = (n) => there.push(n) && sleep(1).then(() => elsewhere(n));
  const crew = { recruit: (_job, _tokens, work) => work(run).catch(() => {}) };
  const stage = { adds: "trees", needs: [], ...shared(job, divide) };
  return { here, there, stage, context: { crew, pause: () => sleep(1) } };
}

test("each part is done once, by either thread, and the answers stay in order", async () => {
  const { here, there, stage, context } = setUp();
  expect(await stage.run(document, context)).toEqual(SQUARES);
  expect([...here, ...there].sort()).toEqual([0, 1, 2, 3, 4, 5]);
  expect(Math.min(here.length, there.length)).toBeGreaterThan(0);
});

test("a part that fails on another thread is done here", async () => {
  const { here, stage, context } = setUp(() => Promise.reject(new Error("out of memory")));
  expect(await stage.run(document, context)).toEqual(SQUARES);
  expect(here).toHaveLength(6);
});

test("other threads work ahead while this one sees to an earlier stage", async () => {
  const { here, there, stage, context } = setUp();
  const slow = {
    adds: "tags",
    needs: [],
    async run() {
      while (there.length < 6) await sleep(1);
    },
  };
  expect((await runStages(document, ["tags", "trees"], [slow, stage], context)).trees).toEqual(SQUARES);
  expect(here).toEqual([]);
});

test("they take no more once a stage has failed", async () => {
  const { there, stage, context } = setUp();
  const broken = { adds: "tags", needs: [], run: () => Promise.reject(new Error("aborted")) };
  await expect(runStages(document, ["tags", "trees"], [broken, stage], context)).rejects.toThrow("aborted");
  await sleep(30);
  expect(there).toEqual([0]);
});
