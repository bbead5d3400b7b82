import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { sectionOf, toyAnnotator, toyTokenizer } from "./cloze.fixture.ts";
import { mineClozeExamples } from "./mine.ts";
import { blankMiner } from "./mine-blanks.ts";

const SENTENCES = Array.from({ length: 200 }, (_, i) => `So Ann did n't lift box${i} .`);
const mine = (settings) => [
  ...blankMiner({ rate: 0.5, absentRate: 1, last: false, seed: 1, ...settings })(...sectionOf(SENTENCES)),
];

test("any whole word may be blanked, also one that the passage does not hold, and stop words less often", () => {
  const questions = mine({});
  const times = (pattern) => questions.filter(({ answer }) => pattern.test(answer)).length;
  expect(times(/^(n't|\.)$/)).toBe(0);
  expect(times(/^did$/)).toBeGreaterThan(0);
  expect(times(/^box/)).toBeGreaterThan(4 * times(/^did$/));
  for (const { tokens, blank, answer } of questions) {
    expect(tokens[blank]).toBe("___");
    expect(SENTENCES.join(" ")).toContain(tokens.with(blank, answer).join(" "));
  }
});

test("answers that the passage lacks can be thinned out", () => {
  const answers = mine({ absentRate: 0 }).map(({ answer }) => answer);
  expect(new Set(answers)).toEqual(new Set(["So", "Ann", "did", "lift"]));
});

test("a last blank ends its passage", () => {
  const questions = mine({ last: true });
  expect(new Set(questions.map(({ tokens, blank }) => `${tokens.at(-1)} ${blank}`))).toEqual(
    new Set(["lift null"]),
  );
});

test("trees are mined as running text, and a document can be left out", async () => {
  const trees = "(S (NP (NNP Ann)) (VP (VBD saw) (NP (DT the) (NN kite))) (. .))\n".repeat(9);
  const miner = blankMiner({ rate: 1, absentRate: 1, last: true, seed: 1 });
  const options = { miner, annotator: toyAnnotator, tokenize: toyTokenizer, edition: "toy", seed: 1 };
  const folder = scratch({ "kept.mrg": trees, "Held-Out.mrg": trees });
  const examples = await collect(
    mineClozeExamples([folder], { ...options, from: "trees", except: ["held"] }),
  );
  expect(new Set(examples.map(({ document, answer }) => `${document} ${answer}`))).toEqual(
    new Set(["kept kite"]),
  );
  expect(examples.some(({ tokens }) => tokens.includes("kite"))).toBe(true);
});
