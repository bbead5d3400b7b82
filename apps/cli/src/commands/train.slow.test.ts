import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stories, workspace } from "./train.fixture.ts";

test("train, evaluate and compare fit together", () => {
  const { cwd, train, run, bytes } = workspace();
  const trained = train("a").json;
  expect(trained).toMatchObject({ status: "finished", steps: 80, examplesSeen: 640, best: { score: 1 } });
  expect(readdirSync(join(cwd, "a"))).toEqual([
    "best",
    "documents.json",
    "last.safetensors",
    "metrics.jsonl",
    "run.json",
  ]);
  expect(JSON.parse(bytes("a/best/model.json")).config.annotator).toBe("rules-lambada@1");
  expect(run("evaluate", "a", "valid.jsonl", "--predictions", "a.jsonl", "--json").json).toMatchObject({
    examples: 30,
    accuracy: 1,
  });

  train("b", "--set", "steps=1", "--set", "learningRate=1e-9");
  const { accuracy } = run("evaluate", "b/best", "valid.jsonl", "--predictions", "b.jsonl", "--json").json;
  const [{ b, c, p }] = run("compare", "a.jsonl", "b.jsonl", "--json").json.comparisons;
  expect(b + c).toBe(Math.round(30 * (1 - accuracy)));
  expect(p).toBeLessThan(0.01);

  const before = bytes("a.jsonl");
  expect(run("evaluate", "b", "valid.jsonl", "--predictions", "a.jsonl").status).toBe(2);
  expect(bytes("a.jsonl")).toEqual(before);
});

test("a folder that holds another run is left as it is", () => {
  const { cwd, train, bytes } = workspace({ "notes/todo.txt": "keep" });
  train("a", "--set", "steps=2");
  const before = bytes("a/last.safetensors");
  expect(train("a")).toMatchObject({ status: 2, stderr: expect.stringMatching(/another run.*\n.*--resume/) });
  expect(train("notes", "--resume")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("other files"),
  });
  writeFileSync(join(cwd, "train.jsonl"), stories(161));
  const { status, stderr } = train("a", "--resume", "--set", "dim=9");
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/dim was 8 and is now 9; the --train examples differ/),
  ]);
  expect(bytes("a/last.safetensors")).toEqual(before);
});

test.each([
  ["a malformed line", { "train.jsonl": `${stories(2)}{"id": \n` }, [], 1, /train\.jsonl:3: not valid JSON/],
  ["an empty file", { "valid.jsonl": "" }, [], 1, /valid\.jsonl:1: the file holds no/],
  [
    "an unknown key in a file",
    { "tiny.yaml": "preset: cbt/default\nepocs: 3\n" },
    [],
    2,
    /tiny\.yaml:2: unknown key "epocs".*\n.*"epochs"/,
  ],
  [
    "an unknown preset in a file",
    { "tiny.yaml": "dim: 3\npreset: cbt/defalt\n" },
    [],
    2,
    /tiny\.yaml:2: .*\n.*"cbt\/default"/,
  ],
  ["a wrong value in --set", {}, ["--set", "dropout=high"], 2, /dropout: .*expected number/],
  [
    "nothing to learn from",
    { "train.jsonl": stories(2).replaceAll(/"answer":"\w+"/g, '"answer":"zebra"') },
    [],
    1,
    /no example can be trained on/,
  ],
])("%s is a clear error, and writes nothing", (_, files, more, code, message) => {
  const { cwd, train } = workspace(files);
  const { status, stderr } = train("out", ...more);
  expect([status, stderr]).toEqual([code, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(join(cwd, "out"))).toBe(false);
});

test("bench reports the speed of each workload", () => {
  const { json } = workspace().run("bench", "reader-12-l1", "--seconds", "0.01", "--threads", "1", "--json");
  expect(json.tokensPerSecond["reader-12-l1"] / json.examplesPerSecond["reader-12-l1"]).toBeCloseTo(12, 1);
  expect(json.peakMegabytes).toBeGreaterThan(0);
});
