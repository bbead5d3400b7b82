import { expect, test } from "vitest";
import { learnContextVectors } from "./context-vectors.ts";

const TEXT = ["the cat runs", "the dog runs", "cat sleeps", "dog sleeps", "red paint", "blue paint"];
const documents = TEXT.map((text) => [text.split(" ")]);

test("vectors are alike for words that share their neighbours", async () => {
  const vectors = await learnContextVectors(documents, { size: 100, width: 16, minCount: 1 });
  // Each vector has a length of 2.
  const cosine = (a, b) => vectors.get(a).reduce((sum, value, k) => sum + value * vectors.get(b)[k], 0) / 4;
  expect(cosine("cat", "dog")).toBeGreaterThan(0.99);
  expect(cosine("cat", "red")).toBeLessThan(0.1);
});

test("a word that is too rare gets no vector", async () => {
  const vectors = await learnContextVectors(documents, { size: 100, width: 4, minCount: 2 });
  expect([...vectors.keys()].sort()).toEqual(["cat", "dog", "paint", "runs", "sleeps", "the"]);
});
