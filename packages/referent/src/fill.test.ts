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

test("a word that the text lacks is not credited to one that it holds", async () => {
  const { inText, candidates } = await fill("The capital of France is ___.");
  expect(inText).toBeLessThan(0.1);
  expect(candidates[0].score).toBeCloseTo(inText * candidates[0].probability);
  expect((await fill(LAST)).inText).toBeGreaterThan(0.7);
});

test.each([
  ["The car was red. Her coat was ___ too, the same colour.", "red"],
  ["Priya can swim, but her brother cannot ___ at all.", "swim"],
])("a blank inside %j may be any kind of word", async (text, word) => {
  expect((await fill(text)).candidates[0].word).toBe(word);
});

test("listed candidates are taken to hold the answer, which is in doubt only if the text lacks some", async () => {
  const ask = async (candidates) =>
    (await fill("The capital of France is ___.", { candidates })).candidates[0];
  expect(await ask(["France"])).toEqual({ word: "France", score: 1, probability: 1 });
  expect((await ask(["France", "Paris"])).score).toBeLessThan(0.1);
});

test("a reader that is named ranks the words alone, and `inText` does not depend on it", async () => {
  const [alone, blended] = [
    await fill(INSIDE, { model: "reader-cbt", limit: 99 }),
    await fill(INSIDE, { limit: 99 }),
  ];
  const words = ({ candidates }) => candidates.map(({ word }) => word);
  expect([words(alone).includes("heavy"), words(blended).includes("heavy")]).toEqual([false, true]);
  expect(alone.inText).toBe(blended.inText);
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
  [LAST, { tier: "large" }, "OPTION_INVALID"],
  [LAST, { model: fill }, "OPTION_INVALID"],
  [LAST, { candidate: ["Ann"] }, /OPTION_INVALID.*candidates/s],
  [[LAST, "No blank."], {}, /^texts\[1\]: .*BLANK_MISSING/],
])("%j with %j is refused", async (text, options, message) => {
  await expect(fill(text, options)).rejects.toThrow(message);
});
