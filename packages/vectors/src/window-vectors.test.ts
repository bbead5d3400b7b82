import { expect, test } from "vitest";
import { learnWindowVectors } from "./window-vectors.ts";

test("vectors are alike for words that share their neighbours", () => {
  const words = ["cat", "dog", "runs", "sleeps", "red", "blue", "paint", "the"];
  const pairs = ["the cat runs", "the dog runs", "cat sleeps", "dog sleeps", "red paint", "blue paint"];
  const sentences = pairs.map((text) => Int32Array.from(text.split(" "), (word) => words.indexOf(word)));
  const vectors = learnWindowVectors(sentences, words, 16);
  const cosine = (a, b) => vectors.get(a).reduce((sum, value, k) => sum + value * vectors.get(b)[k], 0) / 4;
  expect(cosine("cat", "dog")).toBeGreaterThan(0.99);
  expect(Math.abs(cosine("cat", "red"))).toBeLessThan(0.1);
});
