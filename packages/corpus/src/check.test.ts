import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { checkExamples } from "./check.ts";
import { findOverlap } from "./check-overlap.ts";

const anaphora = join(import.meta.dirname, "anaphora/fixtures/examples-v1.jsonl");

function clozeFile(...examples: [id: string, passage: string, fields?: object][]): string {
  const lines = examples.map(([id, passage, fields]) =>
    JSON.stringify({
      formatVersion: 1,
      kind: "cloze",
      id,
      tokens: passage.split(" "),
      blank: null,
      answer: "Ann",
      ...fields,
    }),
  );
  return join(scratch({ "f.jsonl": lines.join("\n") }), "f.jsonl");
}

const words = (from: number, count: number): string =>
  Array.from({ length: count }, (_, i) => `w${from + i}`).join(" ");

test("cloze examples are counted and measured", async () => {
  const file = clozeFile(
    ["a", "ann met", { document: "x" }],
    ["b", "Bo met Cy and then", { document: "x" }],
    ["a", "Ann met ___", { blank: 2, candidates: ["Bo", "Cy"] }],
    ["d", "ANN , met", { document: "y" }],
  );
  expect(await checkExamples(file)).toEqual({
    kind: "cloze",
    examples: 4,
    documents: 2,
    groups: { "blank at the end": 3, "blank inside": 1, "edition unnamed": 4 },
    tokens: { min: 2, median: 3, mean: 3.25, max: 5 },
    candidates: { min: 2, median: 2, mean: 2, max: 2 },
    unanswerable: 2,
    unanswerableByReason: {
      "the answer is not in the passage": { count: 1, first: ["b"] },
      "the answer is not a candidate": { count: 1, first: ["a"] },
    },
    repeatedIds: 1,
    repeatedExamples: 1,
    repeats: {
      "a repeated id": { count: 1, first: ["a"] },
      "the same as an earlier example": { count: 1, first: ["d"] },
    },
  });
});

test("anaphora examples are counted, and overlap themselves", async () => {
  expect(await checkExamples(anaphora)).toMatchObject({
    examples: 2,
    groups: { nominal: 1, pronominal: 1, "shell noun fact": 1 },
    unanswerableByReason: { "unusable, the content is not in its sentence": { first: ["fact:2"] } },
  });
  expect(await findOverlap(anaphora, anaphora)).toMatchObject({ examples: 2, byDocument: 1, byText: 2 });
});

test("an antecedent that is no candidate is told from one that is not in the context", async () => {
  const usable = JSON.parse(readFileSync(anaphora, "utf8").split("\n")[0]);
  const candidates = usable.candidates.map((candidate) => ({ ...candidate, positive: false }));
  const lines = [
    { ...usable, candidates, id: "near" },
    { ...usable, candidates, id: "far", antecedents: ["the moon set"] },
  ];
  const file = join(scratch({ "f.jsonl": lines.map((line) => JSON.stringify(line)).join("\n") }), "f.jsonl");
  expect(Object.entries((await checkExamples(file)).unanswerableByReason)).toEqual([
    [expect.stringContaining("only a ranker with `trim`"), { count: 1, first: ["near"] }],
    ["no candidate is positive", { count: 1, first: ["far"] }],
  ]);
});

test.each([0, 3000])("overlap is found when the other file has %i more words", async (more) => {
  const valid = clozeFile(
    ["book", "one two", { document: "x" }],
    ["copy", "Ann met"],
    ["thirteen", `so ${words(3, 6).toUpperCase()} , ${words(9, 7)} then`],
    ["twelve", `so ${words(3, 12)} then`, { document: "y" }],
  );
  const train = clozeFile(["1", words(0, 20 + more), { document: "x" }], ["2", "ann met"]);
  expect(await findOverlap(valid, train)).toEqual({
    examples: 3,
    byDocument: 1,
    byText: 2,
    sharedDocuments: 1,
    reasons: {
      "from a document that both have": { count: 1, first: ["book"] },
      "the same example in both": { count: 1, first: ["copy"] },
      "13 words in a row in both": { count: 1, first: ["thirteen"] },
    },
  });
});
