import { expect, test } from "vitest";
import { isPunctuation, isStopWord } from "./stop-words.ts";

test("function words and the pieces of contractions are stop words", () => {
  expect(["the", "n't", "ca", "'s", "lamp", "constructor"].filter(isStopWord)).toEqual([
    "the",
    "n't",
    "ca",
    "'s",
  ]);
});

test("punctuation includes Penn quotes and brackets in either case", () => {
  expect(["``", "''", "...", "—", "-LRB-", "-rsb-"].every(isPunctuation)).toBe(true);
  expect(["'s", "mr.", "7", "é", "猫"].some(isPunctuation)).toBe(false);
});
