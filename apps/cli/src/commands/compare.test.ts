import { referent, scratch } from "@referent/testing";
import { expect, test } from "vitest";

/** 2,000 examples, of which the system gets right those from `first` up to `last`. */
const rows = (first: number, last: number, row: (i: number, correct: boolean) => string): string =>
  Array.from({ length: 2000 }, (_, i) => row(i, i >= first && i < last)).join("\n");
const ours = (i: number, correct: boolean): string =>
  JSON.stringify({ formatVersion: 1, id: `valid:${i + 1}`, prediction: "x", gold: `w${i}`, correct });

// The counts are those of the published comparison of AttSum + L¹ with AttSum on CBT-NE validation.
const cwd = scratch({
  "runs/attsum/predictions.jsonl": rows(0, 1487, ours),
  "runs/attsum-l1/predictions.jsonl": rows(134, 1658, ours),
  "samples_cbt.jsonl": rows(0, 1490, (i, acc) => JSON.stringify({ doc_id: i, target: ` W${i}`, acc: +acc })),
  "books.csv": `id,document,correct\n${rows(134, 1658, (i, correct) => `valid:${i + 1},${Math.floor(i / 100)},${correct}`)}`,
  "short.csv": "id,correct\nvalid:1,1\n",
});
const RUNS = ["runs/attsum/predictions.jsonl", "runs/attsum-l1/predictions.jsonl"];

test("tests each later file against the first, a harness log among them", () => {
  const { json, stderr } = referent(["compare", ...RUNS, "samples_cbt.jsonl", "--json"], { cwd });
  expect(json.systems.map(({ accuracy }: { accuracy: number }) => accuracy)).toEqual([0.7435, 0.762, 0.745]);
  const [p, adjustedP] = [expect.closeTo(0.0391, 4), expect.closeTo(0.0782, 4)];
  expect(json.comparisons).toMatchObject([
    { system: "attsum-l1", against: "attsum", b: 171, c: 134, p, adjustedP, difference: 0.0185 },
    { system: "samples_cbt", against: "attsum", b: 3, c: 0, p: 0.25, adjustedP: 0.25 },
  ]);
  expect(stderr).toContain("Paired samples_cbt with attsum by place");
});

test("prints tables for people, with the test and names asked for", () => {
  const { stdout } = referent(["compare", ...RUNS, "--test", "mid-p", "--names", "old,new"], { cwd });
  expect(stdout).toMatch(/^old +74\.35% +72\.39% to 76\.22%$/m);
  expect(stdout).toMatch(/^new +\+1\.85 +\+0\.\d\d to \+3\.\d\d +171 +134 +0\.0342$/m);
});

test("files of one name are seeds, and are tested over those too", () => {
  const args = ["compare", ...RUNS, RUNS[1], RUNS[0], "--names", "old,old,new_1,new_1"];
  const { json, stderr } = referent([...args, "--json"], { cwd });
  expect(json).toMatchObject({
    test: "seeds",
    systems: [{ seeds: 2, score: 0.75275 }, { seeds: 2 }],
    comparisons: [{ p: 1 }],
  });
  expect(stderr).toBe("");
  expect(referent([...args, "--format", "latex"], { cwd }).stdout).toMatch(/^new\\_1 & 2 & 75\.2\d & /m);
});

test("one file's documents widen the test for both", () => {
  const { stdout } = referent(["compare", RUNS[0], "books.csv"], { cwd });
  expect(stdout).toMatch(/^books +\+1\.85 +-\d+\.\d\d to \S+ +171 +134 +0\.8\d\d$/m);
  expect(stdout).toContain("The examples come from 20 documents");
});

test("prints a table to paste, and warns that each side is one run", () => {
  const { stdout, stderr } = referent(["compare", ...RUNS, "--format", "markdown"], { cwd });
  expect(stdout).toMatch(
    /^\| attsum-l1 \| 76\.20 \| [^|]+ \| \+1\.85 \| [^|]+ \| 171 \| 134 \| 0\.0391 \|$/m,
  );
  expect(stderr).toContain("each system is one run");
});

test.each([
  [[RUNS[0], "short.csv"], 1, /short.csv: .*1,999 \("valid:2", .*PREDICTIONS_MISSING_ID/],
  [[...RUNS, "--names", "one"], 2, /COMPARE_NAMES/],
])("%j fails without a stack trace", (args, code, message) => {
  const { status, stdout, stderr } = referent(["compare", ...args], { cwd });
  expect([status, stdout]).toEqual([code, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
