import { expect, test } from "vitest";
import { fill, loadModel } from "./index.ts";

const STORY = "Ann walked to the mill with her brother. There she met Tom, who carried a heavy sack.";
const LAST = `${STORY} "Let me help you with that, Tom," Ann said. "Thank you, Ann," said _____.`;
const INSIDE = `${STORY} Ann smiled at ___ and took one end of the sack.`;
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

test.each([
  [LAST, "reader-lambada"],
  [`${STORY} Ann said, "Let me help you, ___!"\n`, "reader-lambada"],
  [INSIDE, "reader-cbt"],
])("the default reader suits the blank's place in %j", async (text, model) => {
  const result = await fill(text);
  expect([result.model, result.candidates[0].word]).toEqual([model, "Tom"]);
  expect(result.blank.text).toMatch(/^_{3,}$/);
});

test.each([LAST, INSIDE])("a word's probability is the sum of its attention", async (text) => {
  const { candidates, attention } = await fill(text, { limit: Number.POSITIVE_INFINITY });
  expect(sum(candidates.map(({ probability }) => probability))).toBeCloseTo(1, 4);
  for (const { word, probability } of candidates) {
    const own = attention.filter((token) => token.text.toLowerCase() === word.toLowerCase());
    expect(sum(own.map(({ weight }) => weight))).toBeCloseTo(probability, 5);
  }
});

test("candidates keep the caller's spelling, and one that is absent comes last", async () => {
  const { candidates } = await fill(LAST, { candidates: ["constructor", "MILL", "tom", "Tom"] });
  expect(candidates.map(({ word }) => word)).toEqual(["tom", "MILL", "constructor"]);
  expect(candidates[2].probability).toBe(0);
});

test("a reader of last words is not shown what follows the blank, unless asked", async () => {
  const model = await loadModel("reader-lambada");
  const reaches = async (options) =>
    (await fill(INSIDE, { model, ...options })).attention.some(({ start }) => start > INSIDE.indexOf("___"));
  expect([await reaches({}), await reaches({ context: "around" })]).toEqual([false, true]);
});

test.each([
  ["last", `${"Ann saw Tom and ".repeat(500)}___.`],
  ["inside", `${"Ann saw Tom and ".repeat(500)}___ ran. The end.`],
  ["first", `___ ran and ${"Ann saw Tom and ".repeat(500)}sat.`],
])("a blank that comes %s in a 2,000-word sentence is filled from the words near it", async (_, text) => {
  const { candidates, attention } = await fill(text);
  expect(["Ann", "Tom"]).toContain(candidates[0].word);
  expect(sum(attention.map(({ weight }) => weight))).toBeCloseTo(1, 3);
});

test.each([
  ["", {}, "BLANK_MISSING"],
  ["Ann saw __ there.", {}, "BLANK_MISSING"],
  ["Ann saw ___.\nSo did ___.", {}, /^line 2: .*2 blanks.*BLANK_REPEATED/],
  ["😀 ___!", {}, "NOTHING_TO_CHOOSE"],
  [LAST, { candidates: ["Bob"] }, "NOTHING_TO_CHOOSE"],
  [LAST, { candidates: ["Ann Lee"] }, "CANDIDATE_INVALID"],
  [LAST, { model: "ranker" }, "MODEL_WRONG_KIND"],
  [LAST, { model: "nowhere" }, "MODEL_NOT_FOUND"],
  [LAST, { model: fill }, "OPTION_INVALID"],
  [LAST, { candidate: ["Ann"] }, /OPTION_INVALID.*candidates/s],
  [[LAST, "No blank."], {}, /^texts\[1\]: .*BLANK_MISSING/],
])("%j with %j is refused", async (text, options, message) => {
  await expect(fill(text, options)).rejects.toThrow(message);
});
