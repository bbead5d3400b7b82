import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readStored, resultsSchema } from "@referent/report/node";
import { scratch } from "@referent/testing";
import { readRun } from "referent/node";
import { expect, test } from "vitest";
import { inProcess, pets, TINY, withData } from "../jobs/jobs.fixture.ts";
import { runJob } from "../jobs/run-job.ts";
import { previewExperiment, runExperiment } from "./experiment.ts";
import { type GridChanges, readGrid } from "./grid-file.ts";
import { summariseExperiment } from "./summary.ts";

const gridOf = (weak = "steps: 1") => `${TINY}variants:\n  weak: { set: { ${weak} } }\n  strong:\n`;

async function run(folder: string, changes: GridChanges = {}) {
  const runner = inProcess();
  const grid = await readGrid(join(folder, "grid.yaml"), changes);
  return { ...(await runExperiment(grid, { out: join(folder, "out"), runner })), ran: runner.ran };
}

test("a second run redoes only what changed, and keeps the old run folders", async () => {
  const folder = withData({ "grid.yaml": gridOf(), "test.jsonl": pets(7, "test") });
  const first = await run(folder);
  expect(first.ran).toEqual(["weak, seed 1", "strong, seed 1"]);
  expect(await run(folder)).toEqual({ ...first, ran: [] });
  expect((await run(folder, { seeds: [1, 2], only: ["weak"] })).ran).toEqual(["weak, seed 2"]);

  writeFileSync(join(folder, "grid.yaml"), gridOf("steps: 2"));
  const changed = await run(folder);
  expect(changed.ran).toEqual(["weak, seed 1"]);
  expect(changed.runs[0].folder).not.toBe(first.runs[0].folder);
  expect(existsSync(join(folder, "out", first.runs[0].folder, "run.json"))).toBe(true);

  const record = () => readFileSync(join(folder, "out", first.runs[1].folder, "run.json"), "utf8");
  const before = record();
  const tested = await run(folder, { test: join(folder, "test.jsonl") });
  expect(tested.runs[1].evaluations.test).toMatchObject({
    examples: "../test.jsonl",
    scores: { examples: 7 },
  });
  expect(record()).toBe(before);

  writeFileSync(join(folder, "train.jsonl"), pets(48).replace("saw", "sew"));
  expect((await run(folder)).runs[1].folder).not.toBe(first.runs[1].folder);
});

test("runs of different releases are not compared without a warning", async () => {
  const folder = withData({ "grid.yaml": gridOf("steps: 1") });
  const out = join(folder, "out");
  async function warnings(changes: GridChanges) {
    const notices: string[] = [];
    const grid = await readGrid(join(folder, "grid.yaml"), changes);
    const { runs } = await runExperiment(grid, {
      out,
      runner: inProcess(),
      onNotice: (one) => notices.push(one),
    });
    return { runs, warned: notices.filter((one) => one.includes("another release")) };
  }
  await warnings({ only: ["weak"] });
  const { runs, warned } = await warnings({});
  expect(warned).toEqual([]);
  writeFileSync(join(out, runs[0].folder, "release.txt"), "older");
  expect((await warnings({ only: ["weak"] })).warned).toEqual([]);
  expect((await warnings({})).warned).toEqual([expect.stringContaining("1 run here, such as weak, seed 1")]);
});

test("variants that a setting has made alike are named", async () => {
  const folder = withData({ "grid.yaml": gridOf() });
  const noticesWith = async (changes: GridChanges) => {
    const notices: string[] = [];
    const grid = await readGrid(join(folder, "grid.yaml"), changes);
    await runExperiment(grid, {
      out: join(folder, "out"),
      runner: inProcess(),
      onNotice: (one) => notices.push(one),
    });
    return notices.join("\n");
  };
  expect(await noticesWith({ set: { steps: 1 } })).toContain("weak and strong have the same config");
  expect(await noticesWith({})).not.toContain("same config");
});

test("a diverged job is recorded, the rest go on, and it is tried again next time", async () => {
  const folder = withData({ "grid.yaml": gridOf("learningRate: 1e38") });
  const { runs } = await run(folder);
  expect(runs).toMatchObject([
    { status: "failed", error: expect.stringContaining("TRAINING_DIVERGED"), evaluations: {} },
    { status: "finished" },
  ]);
  expect((await run(folder)).ran).toEqual(["weak, seed 1"]);
});

test("an interrupted job resumes, and ends as an uninterrupted one does", async () => {
  const folder = withData({ "grid.yaml": gridOf() });
  const grid = await readGrid(join(folder, "grid.yaml"), { only: ["strong"] });
  const [{ job }] = await previewExperiment(grid, join(folder, "out"));
  // A hurdle that no run clears stops this one at its first validation.
  expect(await runJob({ ...job, hurdles: [2] }, { threads: 1 })).toEqual({ status: "pruned" });

  const notices: string[] = [];
  const onNotice = (message: string) => notices.push(message);
  await runExperiment(grid, { out: join(folder, "out"), runner: inProcess(), onNotice });
  expect(notices).toContain("strong, seed 1: resuming at step 6");
  const whole = await runExperiment(grid, { out: join(folder, "whole"), runner: inProcess() });
  const weights = (out: string) =>
    readFileSync(join(folder, out, whole.runs[0].folder, "best/model.safetensors"));
  expect(weights("out")).toEqual(weights("whole"));
});

test("the summary averages over seeds, and tests the first seed's models, fold by fold", async () => {
  const folds = ["fold-1", "fold-2"].flatMap((fold, i) => [
    [`folds/${fold}/train.jsonl`, pets(40 + i)],
    [`folds/${fold}/valid.jsonl`, pets(10 + i)],
  ]);
  const folder = withData({
    "grid.yaml": `${gridOf()}seeds: [4, 5]\nfolds: folds\n`,
    ...Object.fromEntries(folds),
  });
  const { runs } = await run(folder);
  const { standings } = await summariseExperiment(join(folder, "out"));
  expect(standings).toMatchObject([
    { fold: "fold-1", split: "held-out", examples: 10, seed: 4 },
    { fold: "fold-2", split: "held-out", examples: 11, seed: 4 },
  ]);
  const [weak4, strong4, weak5] = runs
    .filter(({ fold }) => fold === "fold-1")
    .map(({ evaluations }) => Number(evaluations["held-out"].scores.accuracy));
  expect(standings[0].scores[0]).toMatchObject({ variant: "weak", count: 2, mean: (weak4 + weak5) / 2 });
  const [{ system, against, b, c }] = standings[0].comparisons;
  expect([system, against, b - c]).toEqual(["strong", "weak", Math.round(10 * (strong4 - weak4))]);
});

const TAGGED = { pos: ["NNP", "VBD"], brackets: [{ label: "S", start: 0, end: 2 }] };

test.each([
  ["tagger", "tag accuracy", TAGGED],
  ["tagger", "PERSON F1", { people: [0] }],
  ["parser", "bracket F1", TAGGED],
])("a %s is summarised by its %s, which chose its model", async (task, metric, layers) => {
  const sentences = ["Ann left", "Tom sat"].map((id) => {
    return `${JSON.stringify({ formatVersion: 1, kind: "sentence", id, tokens: id.split(" "), ...layers })}\n`;
  });
  const folder = scratch({
    "all.jsonl": sentences.join(""),
    "grid.yaml": `preset: ${task}/default
set: { wordDim: 4, affixBuckets: 9, lstmUnits: 4, layers: 1, minTagCount: 1, epochs: 6, dropout: 0, learningRate: 0.1 }
splits: { train: all.jsonl, valid: all.jsonl }
variants: { only: null }
`,
  });
  const { runs } = await run(folder);
  const { best } = await readRun(join(folder, "out", runs[0].folder));
  const { standings } = await summariseExperiment(join(folder, "out"));
  expect(best.score).toBeGreaterThan(0);
  expect(standings).toMatchObject([{ metric, scores: [{ mean: best.score }] }]);
});

test("a preview writes nothing, and a folder that holds something else is left alone", async () => {
  const folder = withData({ "grid.yaml": gridOf(), "other.yaml": gridOf(), "mine/notes.txt": "keep" });
  const grid = await readGrid(join(folder, "other.yaml"));
  expect(await previewExperiment(grid, join(folder, "out"))).toMatchObject([
    { done: false },
    { done: false },
  ]);
  expect(existsSync(join(folder, "out"))).toBe(false);
  await run(folder, { only: ["weak"] });
  for (const out of ["mine", "out"]) {
    await expect(runExperiment(grid, { out: join(folder, out) })).rejects.toMatchObject({
      code: "OUTPUT_EXISTS",
    });
  }
  expect(readdirSync(join(folder, "mine"))).toEqual(["notes.txt"]);
});

test("results of format version 1 still open", async () => {
  const { runs } = await readStored(
    join(import.meta.dirname, "../fixtures/version-1/experiment.json"),
    resultsSchema,
  );
  expect(runs.map(({ evaluations }) => evaluations.valid?.scores.accuracy)).toEqual([0.5, undefined]);
});

test("a second experiment is refused while the first is using the folder", async () => {
  const folder = withData({ "grid.yaml": gridOf() });
  const grid = await readGrid(join(folder, "grid.yaml"), { only: ["weak"] });
  const runner = inProcess();
  const intruding = (job, watcher) =>
    expect(run(folder))
      .rejects.toThrow("OUTPUT_LOCKED")
      .then(() => runner.run(job, watcher));
  const { runs } = await runExperiment(grid, {
    out: join(folder, "out"),
    runner: { ...runner, run: intruding },
  });
  expect(runs).toMatchObject([{ status: "finished" }]);
  expect((await run(folder)).ran).toEqual(["strong, seed 1"]);
});
