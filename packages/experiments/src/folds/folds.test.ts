import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeReport } from "@referent/report/node";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { runExperiment } from "../grid/experiment.ts";
import { readGrid } from "../grid/grid-file.ts";
import { planExperiment } from "../grid/plan.ts";
import { summariseExperiment } from "../grid/summary.ts";
import { inProcess, pets } from "../jobs/jobs.fixture.ts";
import { perform } from "../jobs/planned-job.ts";

const records = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const read = (file: string) => records(readFileSync(file, "utf8"));

/** Example n comes from the nth of `documents`, round and round. */
const from = (documents: string, count: number, prefix?: string): string =>
  records(pets(count, prefix))
    .map((example, n) => `${JSON.stringify({ ...example, document: documents[n % documents.length] })}\n`)
    .join("");

function gridWith(keys: string, files: Record<string, string> = {}): string {
  const grid = `preset: lambada/default
set: { dim: 4, batchSize: 8, minCount: 1, steps: 2 }
variants: { slow: null, fast: { set: { learningRate: 0.1 } } }
${keys}`;
  return join(scratch({ "grid.yaml": grid, "all.jsonl": from("abcde", 23), ...files }), "grid.yaml");
}

test("each example is scored once, by a model that neither learnt from nor was chosen on its document, and the scores are pooled", async () => {
  const file = gridWith("splits: { train: all.jsonl }\nfolds: 2");
  const out = join(file, "../out");
  const run = async () => {
    const runner = inProcess(({ train, valid, evaluations }) => {
      const parts = [train, valid, ...evaluations.map(({ examples }) => examples)];
      const documents = parts.flatMap((part) => [...new Set(read(part).map(({ document }) => document))]);
      expect([parts.length, documents.sort().join("")]).toEqual([3, "abcde"]);
    });
    return { ...(await runExperiment(await readGrid(file), { out, runner })), ran: runner.ran };
  };
  const first = await run();
  expect(first.ran).toHaveLength(4);
  const [{ predictions, scores, interval }] = first.pooled;
  const pooled = read(join(out, predictions));
  expect(pooled.map(({ id }) => id).sort()).toEqual(
    records(pets(23))
      .map(({ id }) => id)
      .sort(),
  );
  expect(new Set(pooled.map(({ document }) => document))).toEqual(new Set("abcde"));
  expect(scores.accuracy).toBe(pooled.filter(({ correct }) => correct).length / 23);
  expect(interval[0]).toBeLessThan(scores.accuracy);
  expect(interval[1]).toBeGreaterThan(scores.accuracy);
  expect(await run()).toEqual({ ...first, ran: [] });

  const { standings } = await summariseExperiment(out);
  expect(standings).toMatchObject([
    { split: "held-out", pooled: true, examples: 23, comparisons: [{ system: "fast" }] },
  ]);
  await writeReport({ paths: [out], out: join(out, "report") });
  const [, row] = readFileSync(join(out, "report/csv/grid.accuracy.csv"), "utf8").split("\n");
  expect(row).toBe(["slow", 1, scores.accuracy, "", ...interval].join());
});

test("a variant with a failed fold has no pooled score, and the others do", async () => {
  const file = gridWith("splits: { train: all.jsonl }\nfolds: 2");
  const runner = inProcess();
  const run = async (job, watcher) =>
    job.label === "slow, fold-2, seed 1"
      ? { status: "failed", error: "no memory" }
      : runner.run(job, watcher);
  const out = join(file, "../out");
  const { pooled } = await runExperiment(await readGrid(file), { out, runner: { ...runner, run } });
  expect(pooled.map(({ variant }) => variant)).toEqual(["fast"]);
});

test("other splits are cut along the same documents, and one that shares none stays whole", async () => {
  const file = gridWith(
    `splits: { train: more.jsonl, valid: all.jsonl, own: all.jsonl, few: few.jsonl, test: test.jsonl }
folds: { count: 5, of: own, seed: 3 }`,
    { "more.jsonl": from("abcdez", 12), "few.jsonl": from("a", 2), "test.jsonl": from("xy", 2) },
  );
  const { cuts, runs, pools } = planExperiment(
    await readGrid(file, { only: ["slow"] }),
    join(file, "../out"),
  );
  for (const cut of cuts) await perform(cut, { errors: [] });
  const documents = (path: string) => [...new Set(read(path).map(({ document }) => document))].join("");
  const folds = runs.map(({ train, valid, evaluations }) => ({
    train: documents(train),
    valid: documents(valid),
    ...Object.fromEntries(evaluations.map(({ split, examples }) => [split, documents(examples)])),
  }));
  expect(folds.sort((a, b) => a.own.localeCompare(b.own))).toEqual(
    [..."abcde"].map((own) => {
      const valid = "abcde".replace(own, "");
      return { train: `${valid}z`, valid, own, test: "xy", ...(own === "a" && { few: "a" }) };
    }),
  );
  expect(pools.map(({ split, input }) => [split, input.parts.length])).toEqual([
    ["own", 5],
    ["few", 1],
  ]);
});

test("with validation examples of its own, the held-out part of the training file is scored", async () => {
  const file = gridWith("splits: { train: all.jsonl, valid: valid.jsonl }", { "valid.jsonl": from("v", 3) });
  const { runs } = planExperiment(await readGrid(file, { folds: "3" }), "out");
  expect(runs).toHaveLength(6);
  expect(runs[0].valid).toBe(join(file, "../valid.jsonl"));
  expect(runs[0].evaluations.map(({ split }) => split)).toEqual(["valid", "held-out"]);
});

test("a folder of folds gets an inner split too, unless it has examples to test on", async () => {
  const fold = (name) => ({
    [`f/${name}/train.jsonl`]: from("abc", 9),
    [`f/${name}/valid.jsonl`]: from("d", 2),
  });
  const file = gridWith("folds: f", {
    ...fold("fold-1"),
    ...fold("fold-2"),
    "f/fold-2/test.jsonl": from("e", 2),
  });
  const { cuts, runs } = planExperiment(await readGrid(file, { only: ["slow"] }), join(file, "../out"));
  for (const cut of cuts) await perform(cut, { errors: [] });
  const documents = (path: string) => [...new Set(read(path).map(({ document }) => document))];
  const [first, second] = runs;
  expect([...documents(first.train), ...documents(first.valid)].sort()).toEqual([..."abc"]);
  expect(first.evaluations.map(({ split, examples }) => [split, documents(examples)])).toEqual([
    ["held-out", ["d"]],
  ]);
  expect(documents(second.valid)).toEqual(["d"]);
});

test("folds that leave no document to validate on are refused", async () => {
  const file = gridWith("splits: { train: two.jsonl }\nfolds: 2", { "two.jsonl": from("ab", 4) });
  await expect(readGrid(file)).rejects.toThrow("needs another to choose its checkpoint");
});

test("the seed and the examples decide the folds", async () => {
  const file = gridWith("splits: { train: all.jsonl }\nfolds: { count: 2, seed: 1 }");
  const firstFold = async () => planExperiment(await readGrid(file), "out").runs[0].train;
  const names = [await firstFold()];
  writeFileSync(file, readFileSync(file, "utf8").replace("seed: 1", "seed: 2"));
  names.push(await firstFold());
  writeFileSync(join(file, "../all.jsonl"), from("abcde", 23, "other"));
  expect(new Set([...names, await firstFold()]).size).toBe(3);
});

test.each([
  ["folds: 6", "SPLIT_TOO_FEW_DOCUMENTS"],
  ["folds: 1", "SETTINGS_INVALID"],
  ["folds: { count: 2, of: tset }", "SPLIT_MISSING"],
  ["folds: 2", "FOLDS_OVERLAP"],
])("%s is refused with %s", async (folds, code) => {
  const file = gridWith(`splits: { train: all.jsonl, test: mixed.jsonl }\n${folds}`, {
    "mixed.jsonl": from("az", 2),
  });
  await expect(readGrid(file)).rejects.toMatchObject({ code });
});
