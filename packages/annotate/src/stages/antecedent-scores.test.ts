import { expect, test } from "vitest";
import { withOtherCuts } from "./antecedent-scores.ts";

test("a phrase gathers the shares of its other cuts, and not of one that has only half of its words", () => {
  const phrases = [
    { start: 20, end: 26, score: 0.375 },
    { start: 0, end: 8, score: 0.25 },
    { start: 3, end: 8, score: 0.1875 },
    { start: 4, end: 8, score: 0.125 },
  ];
  expect(withOtherCuts(phrases)).toEqual([
    { ...phrases[1], score: 0.4375 },
    phrases[0],
    phrases[2],
    phrases[3],
  ]);
});
