import { execFileSync, spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { referent, root, scratch } from "@referent/testing";
import { beforeAll, expect, test } from "vitest";

const cwd = scratch();
const at = (...path: string[]): string => join(cwd, ...path);
const VALID = at("my data/lambada/lambada_development_plain_text.txt");
const TEST = at("my data/lambada/lambada_test_plain_text.txt");

function writeScale(feat = ""): void {
  const set = "{ dim: 4, featureDim: 2, speakerDim: 2, steps: 3, batchSize: 8 }";
  const lines = [
    "only: [attsum, attsum-feat]",
    "books: 1",
    "examples: 60",
    `set: ${set}`,
    `variants: { attsum-feat: { ${feat} } }`,
  ];
  writeFileSync(at("tiny.yaml"), `lambada:\n  ${lines.join("\n  ")}\n`);
}

/** As `pnpm start` runs it: at the root, with the user's folder in INIT_CWD. */
function run(data = "my data", ...flags: string[]) {
  const args = [
    join(root, "tooling/start.js"),
    data,
    "--scale",
    "tiny.yaml",
    "--out",
    "my runs",
    "--json",
    ...flags,
  ];
  return spawnSync(process.execPath, args, {
    cwd: root,
    env: { ...process.env, INIT_CWD: cwd },
    encoding: "utf8",
  });
}

/** `redone` is what missed the cache. */
function start(...args: string[]) {
  const { stdout, stderr, status } = run(...args);
  expect(stdout, stderr).not.toBe("");
  const result = JSON.parse(stdout);
  const redone = result.steps
    .filter(({ state }) => state !== "cached")
    .map(({ task, label }) => `${task} ${label}`);
  return { ...result, status, redone };
}

function changeOneByte(file: string): void {
  writeFileSync(file, readFileSync(file, "utf8").replace(" the ", " she "));
}

const both = (task: string): string[] => [
  `${task} lambada attsum, seed 1`,
  `${task} lambada attsum-feat, seed 1`,
];
const FEAT = ["train", "evaluate"].map((task) => both(task)[1]);
const LAST = ["compare lambada", "report all experiments"];
const results = () => JSON.parse(readFileSync(at("my runs/lambada/experiment.json"), "utf8"));

// The tests go on from each other's state, as a user's runs do.
beforeAll(() => {
  expect(referent(["sample", "--out", at("my data")]).status).toBe(0);
  copyFileSync(VALID, TEST);
  writeScale();
});

test("an unchanged pipeline is fully cached", () => {
  const first = start();
  expect([first.status, first.redone.length]).toEqual([0, 9]);
  expect(readFileSync(first.report, "utf8")).toContain("AttSum-Feat");
  expect(start()).toMatchObject({ redone: [], report: first.report, comparisons: first.comparisons });
});

test("changing one variant's config retrains only that variant, in a folder of its own", () => {
  writeScale("dim: 6");
  expect(start("my data", "--dry-run").redone).toEqual([...FEAT, ...LAST]);
  expect(start().redone).toEqual([...FEAT, ...LAST]);
  expect(readdirSync(at("my runs/lambada/runs"))).toHaveLength(3);
  writeScale();
  expect(start().redone).toEqual([]);
});

test("changing one byte of outside data reruns what depends on it", () => {
  changeOneByte(TEST);
  expect(start().redone).toEqual(["prepare lambada-test", ...both("evaluate"), ...LAST]);
  changeOneByte(VALID);
  expect(start().redone.sort()).toEqual(
    ["prepare lambada-valid", ...both("train"), ...both("evaluate"), ...LAST].sort(),
  );
});

test("deleted outputs come back from the cache", () => {
  const before = results();
  const weights = at("my runs/lambada", before.runs[0].folder, "best/model.safetensors");
  const bytes = readFileSync(weights);
  for (const folder of ["data", "lambada", "report"]) rmSync(at("my runs", folder), { recursive: true });
  const { redone, report } = start();
  expect([redone, results(), readFileSync(weights)]).toEqual([[], before, bytes]);
  const { examples, predictions } = before.runs[0].evaluations.test;
  expect(
    [report, at("my runs/lambada", examples), at("my runs/lambada", predictions)].map(existsSync),
  ).toEqual([true, true, true]);
});

test("a table of the report that the user has edited is not restored from the cache", () => {
  const table = at("my runs/report/report.md");
  writeFileSync(table, "mine");
  const { status, stderr } = run();
  expect([status, readFileSync(table, "utf8")]).toEqual([2, "mine"]);
  expect(stderr).toContain("has been edited");
  rmSync(table);
});

test("a diverged run is recorded and reported, and its failure is not cached", () => {
  writeScale("learningRate: 1e38");
  const { status, report } = start();
  expect([status, existsSync(report)]).toEqual([1, true]);
  expect(results().runs).toMatchObject([
    { status: "finished" },
    { status: "failed", error: expect.stringContaining("TRAINING_DIVERGED") },
  ]);
  expect(start("my data", "--dry-run").redone).toEqual([...FEAT, ...LAST]);
});

test("LAMBADA's download is used as it comes, with its novels in an inner archive", () => {
  const tar = (...args: string[]) => execFileSync("tar", args, { cwd: at("my data/lambada") });
  mkdirSync(at("download"));
  tar("cf", "train-novels.tar", "novels");
  tar(
    "czf",
    at("download/lambada-dataset.tar.gz"),
    "train-novels.tar",
    "lambada_development_plain_text.txt",
    "lambada_test_plain_text.txt",
  );
  expect(start("download", "--until", "prepare").steps).toMatchObject(
    Array(3).fill({ task: "prepare", state: "ran" }),
  );
  expect(readdirSync(at("my runs/data")).filter((name) => name.endsWith(".partial"))).toEqual([]);
});
