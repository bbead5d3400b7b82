import { join } from "node:path";
import { readStored, studySchema, type Trial } from "@referent/report/node";
import { readRun, resolveConfig } from "referent/node";
import { expect, test } from "vitest";
import { inProcess, TINY, withData } from "../jobs/jobs.fixture.ts";
import { hurdlesOf } from "./pruning.ts";
import { runSearch } from "./search.ts";
import { readSearch, type SearchChanges } from "./search-file.ts";

const RATES = `${TINY}space:\n  learningRate: { type: log-uniform, low: 1e-5, high: 0.1 }\n`;

function searchIn(text: string) {
  const folder = withData({ "search.yaml": text });
  const read = (changes?: SearchChanges) => readSearch(join(folder, "search.yaml"), changes);
  const run = async (changes?: SearchChanges, options = {}) =>
    runSearch(await read(changes), { out: join(folder, "out"), runner: inProcess(), ...options });
  return { folder, read, run };
}

test("the best trial has the best validation score, and its file is a config for train", async () => {
  const { folder, run } = searchIn(`${RATES}trials: 5\nprune: false`);
  const { trials, best } = await run();
  expect(new Set(trials.map(({ score }) => score)).size).toBeGreaterThan(1);
  expect(best?.score).toBe(Math.max(...trials.map(({ score }) => Number(score))));
  const record = await readRun(join(folder, "out", String(best?.folder)));
  expect(record.best?.score).toBe(best?.score);
  expect(await resolveConfig(String(best?.file))).toEqual(record.config);
});

test("keys that a ranker does not use cannot be searched, unless its scorer is searched too", async () => {
  const space = "space:\n  lstmUnits: { type: choice, values: [4, 8] }\n";
  const files = "splits: { train: train.jsonl, valid: valid.jsonl }\n";
  const { read } = searchIn(`preset: anaphora/default\n${files}${space}`);
  await expect(read()).rejects.toThrow(/search\.yaml:4.*lstmUnits has no effect on a ranker with cues/);
  expect((await read({ preset: "anaphora/lstm" })).space).toHaveProperty("lstmUnits");
  const both = searchIn(
    `preset: anaphora/default\n${files}${space}  cues: { type: choice, values: [true, false] }`,
  );
  expect((await both.read()).space).toHaveProperty("cues");
});

test("a stopped study goes on to the trials that an unbroken one has", async () => {
  const text = `${RATES}trials: 6`;
  const { run } = searchIn(text);
  const stop = new AbortController();
  const runner = inProcess(({ label }) => label === "trial 5" && stop.abort());
  expect((await run({}, { runner, signal: stop.signal })).trials.at(-1)).toMatchObject({
    number: 5,
    status: "running",
  });

  const resumed = inProcess();
  expect((await run({}, { runner: resumed })).trials).toEqual((await searchIn(text).run()).trials);
  expect(resumed.ran).toEqual(["trial 5", "trial 6"]);
  expect((await run({ trials: 7 })).trials).toHaveLength(7);
  await expect(run({ set: { dim: 5 } })).rejects.toThrow(/differs in its config,.*STUDY_MISMATCH/);
});

test("hopeless trials are cut short, and diverged ones are recorded", async () => {
  const space = "space:\n  learningRate: { type: choice, values: [1e-9, 0.05, 1e38] }\n";
  const { run } = searchIn(`${TINY}${space}sampler: random\ntrials: 14\nprune: { after: 1, quantile: 1 }`);
  const { trials, best } = await run({ set: { epochs: 5 } });
  const last = (rate: number) => trials.findLast(({ parameters }) => parameters.learningRate === rate);
  expect(last(1e-9)?.status).toBe("pruned");
  expect(last(1e-9)?.curve.length).toBeLessThan(5);
  expect(last(1e38)).toMatchObject({
    status: "failed",
    score: null,
    error: expect.stringContaining("DIVERGED"),
  });
  expect(best?.parameters).toEqual({ learningRate: 0.05 });
});

test("a hurdle is the median of the finished trials' best scores by then", () => {
  const trials = [
    [0.1, 0.5, 0.4],
    [0.3, 0.2, 0.9],
    [0.2, 0.4],
  ].map((curve) => ({ status: "finished", curve }) as Trial);
  const pruned = { status: "pruned", curve: [0, 0] } as Trial;
  const median = { after: 3, grace: 1, quantile: 0.5 };
  expect(hurdlesOf([...trials, pruned], median)).toEqual([0, 0.4, 0.5]);
  expect(hurdlesOf([...trials.slice(1), pruned], median)).toEqual([]);
});

test.each([
  ["space:\n  dimm: { type: integer, low: 2, high: 4 }", "CONFIG_INVALID", 5],
  ["space:\n  dim: { type: uniform, low: 2, high: 4 }", "CONFIG_INVALID", 5],
  ["space:\n  dropout: { type: uniform, low: 0, high: 2 }", "CONFIG_INVALID", 5],
  ["space:\n  dim: { type: integer, low: 4, high: 2 }", "SETTINGS_INVALID", 5],
])("%j is refused before any trial", async (tail, code, line) => {
  await expect(searchIn(TINY + tail).read()).rejects.toMatchObject({ fault: { code, line } });
});

test("a search cannot be given a test split", async () => {
  await expect(searchIn(RATES.replace("valid: valid", "test: valid")).read()).rejects.toThrow(
    '"splits.test"',
  );
});

test("the ready searches read, and a key that is set is not searched", async () => {
  const file = join(withData({}), "train.jsonl");
  const ranker = await readSearch("ranker", { train: file, valid: file });
  expect(ranker).toMatchObject({ sampler: "tpe", trials: 10, space: { l2: { low: 1e-7, high: 1e-2 } } });
  expect(Object.keys(ranker.space)).toHaveLength(11);
  const reader = await readSearch("reader", { train: file, valid: file, set: { dim: 7 } });
  expect([reader.config, "dim" in reader.space]).toMatchObject([{ dim: 7 }, false]);
});

test("a study of format version 1 still opens", async () => {
  const { trials } = await readStored(
    join(import.meta.dirname, "../fixtures/version-1/study.json"),
    studySchema,
  );
  expect(trials.map(({ score }) => score)).toEqual([0.5, null]);
});

test("of two searches started together in one folder, one is refused", async () => {
  const { run } = searchIn(`${RATES}trials: 2`);
  // The one that gets in waits until the other has ended, however long that one backs off.
  const runner = inProcess();
  const patient = {
    ...runner,
    run: (job, watcher) => Promise.race(both).then(() => runner.run(job, watcher)),
  };
  const both = [1, 2].map(() =>
    run({}, { runner: patient })
      .then(({ trials }) => trials.length)
      .catch(({ code }) => code),
  );
  expect((await Promise.all(both)).sort()).toEqual([2, "OUTPUT_LOCKED"]);
});
