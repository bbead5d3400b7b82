import { expect, test } from "vitest";
import { compareByDocument } from "./resampling.ts";

const share = ([right, all]) => right / all;
const system = (name, rights) => ({ name, counts: rights.map((right) => [right, 10]) });
const options = { resamples: 4000 };

test("a system that wins each of five documents has the exact p of 2 in 32", () => {
  const systems = [system("old", [1, 2, 3, 4, 5]), system("new", [2, 4, 4, 7, 8])];
  const { comparisons, systems: scores } = compareByDocument(systems, share, options);
  expect(scores.map(({ score }) => score)).toEqual([0.3, 0.5]);
  expect(comparisons[0].difference).toBeCloseTo(0.2, 12);
  expect(Math.abs(comparisons[0].p - 2 / 32)).toBeLessThan(0.012);
  // The gains have a standard error of 0.04, and pairing takes the documents' own spread out.
  expect(comparisons[0].interval[0]).toBeCloseTo(0.12, 1);
  expect(comparisons[0].interval[1]).toBeCloseTo(0.28, 1);
});

test("equal systems do not differ", () => {
  const same = [system("a", [1, 9, 4]), system("b", [1, 9, 4])];
  expect(compareByDocument(same, share, options).comparisons[0]).toMatchObject({ p: 1, interval: [0, 0] });
});

test("one document cannot be resampled", () => {
  expect(() => compareByDocument([system("a", [1]), system("b", [2])], share)).toThrow(
    /two or more documents/,
  );
});
