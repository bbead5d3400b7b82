// These run the real encoder, which the first use downloads.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fill } from "./index.ts";

const BASE = { tier: "base" };
const FIRST_USE = 600_000;

const cases = readFileSync(new URL("fixtures/failing-inputs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ command }) => command === "fill");

const ANSWERS = {
  "word-hyphenated-at-line-end": "Margaret",
  "decomposed-accent-splits-a-candidate": "Zoë",
  "confident-word-from-the-text": "Paris",
  "only-nouns-in-mid-sentence": "red",
};

test.each(cases)(
  "$kind is right in the base tier, and in the small one if the text holds the answer",
  async ({ kind, input }) => {
    const [base, small] = [await fill(input, BASE), await fill(input)];
    expect(base.candidates[0].word).toBe(ANSWERS[kind]);
    expect(base.candidates.filter(({ word }) => word.normalize() === ANSWERS[kind])).toHaveLength(1);
    if (ANSWERS[kind] === "Paris") expect(Math.max(base.inText, small.inText)).toBeLessThan(0.1);
    else expect(small.candidates[0].word).toBe(ANSWERS[kind]);
  },
  FIRST_USE,
);

test.each([
  [
    "Mrs. Okonkwo called the plumber. When he arrived, he apologised to Mrs. ___.",
    "Okonkwo",
    "reader-lambada-base",
  ],
  ["It was raining, so I took my ___ with me.", "umbrella", "reader-cbt-base"],
])("%s is filled with %s", async (text, word, model) => {
  const result = await fill(text, BASE);
  expect([result.candidates[0].word, result.model]).toEqual([word, model]);
});

test.each([
  ["The capital of Iceland is ___.", ["Oslo", "Reykjavik", "Helsinki"]],
  ["The capital of France is ___.", ["Rome", "Paris", "France"]],
])("candidates need not be in the text: %s", async (text, listed) => {
  const { candidates } = await fill(text, { ...BASE, candidates: listed });
  expect(candidates[0].word).toBe(listed[1]);
  expect(candidates.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1, 4);
});

test.each(["___", "😀 ___!", `${"Ann saw Tom and ".repeat(2000)}___ ran.`])(
  "odd text gets an answer (%#)",
  async (text) => {
    const { candidates } = await fill(text, BASE);
    expect(candidates[0].score).toBeGreaterThan(0);
    expect(candidates[0].score).toBeLessThanOrEqual(1);
  },
);

test("a signal stops it between the encoder's layers", async () => {
  const text = `${"Ann saw Tom by the mill. ".repeat(40)}Then she saw ___.`;
  await expect(fill(text, { ...BASE, signal: AbortSignal.timeout(20) })).rejects.toThrow(/timeout/);
});
