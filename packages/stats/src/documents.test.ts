import { expect, test } from "vitest";
import { compareSystems } from "./compare.ts";
import { effectiveExamples } from "./documents.ts";
import { compareOverSeeds } from "./seeds.ts";
import { byDocumentRates } from "./simulation.fixture.ts";

/** A word is a document, and a digit an answer. */
const systemOf = (name, words, named = true) => ({
  name,
  predictions: words.split(" ").flatMap((word, d) =>
    [...word].map((digit, i) => ({
      id: `${d}:${i}`,
      correct: digit === "1",
      document: named ? `${d}` : undefined,
    })),
  ),
});

const [OLD, NEW] = [
  "0000000000 1100000000 1111100000 1110000000",
  "1111111111 1111000000 1111100000 1111000000",
];

test("with documents of one size, the test is Student's on the documents' gains", () => {
  const { documents, comparisons } = compareSystems([systemOf("old", OLD, false), systemOf("new", NEW)]);
  // scipy.stats.ttest_1samp([1, 0.2, 0, 0.1], 0)
  expect(documents).toBe(4);
  expect(comparisons[0]).toMatchObject({ b: 13, c: 0, p: expect.closeTo(0.250364, 5) });
  expect(comparisons[0].interval[0]).toBeCloseTo(-0.402742, 5);
  const plain = compareSystems([systemOf("old", OLD, false), systemOf("new", NEW, false)]);
  expect([plain.documents, plain.comparisons[0].p]).toEqual([undefined, expect.closeTo(2 ** -12, 12)]);
});

test("documents that agree exactly give no more certainty than McNemar's test", () => {
  const systems = [systemOf("old", "00 00"), systemOf("new", "11 11")];
  expect(compareSystems(systems).comparisons[0].p).toBeCloseTo(1 / 8, 12);
});

test("the test over seeds allows for documents too", () => {
  const [before, after] = [OLD, NEW].map((words) => systemOf("", words).predictions);
  const methods = [before, after].map((run) => ({
    name: "",
    runs: [0, 1].map(() => run.map(({ correct }) => correct)),
  }));
  const documents = before.map(({ document }) => document);
  expect(compareOverSeeds(methods).comparisons[0].p).toBeLessThan(0.001);
  expect(compareOverSeeds(methods, { documents }).comparisons[0].p).toBeCloseTo(0.250364, 5);
});

test("copies of an example in its document add nothing, and one document is taken as it stands", () => {
  const shares = Array.from({ length: 1000 }, (_, i) => Math.floor(i / 10) % 2);
  const documents = shares.map((_, i) => `${Math.floor(i / 10)}`);
  // 100 documents, less a little for t on 99 degrees of freedom.
  expect(effectiveExamples(shares, documents)).toBeCloseTo(96.7, 1);
  expect(
    effectiveExamples(
      shares,
      shares.map(() => "one"),
    ),
  ).toBe(1000);
});

test("where documents differ, equal systems seldom differ, and intervals cover", () => {
  const { byDocument, independent } = byDocumentRates({ trials: 100, documents: 12 });
  expect([byDocument.differ < 0.1, byDocument.missed < 0.1]).toEqual([true, true]);
  expect([independent.differ > 0.2, independent.missed > 0.2]).toEqual([true, true]);
});
