import { expect, test } from "vitest";
import { compareDocumentsOverSeeds, compareOverSeeds, intervalOverSeeds } from "./seeds.ts";
import { rejections } from "./simulation.fixture.ts";
import { twoSidedP } from "./two-errors.ts";

// From SciPy's t.sf and ttest_ind.
test.each([
  [12.7, 1, 0.0500243],
  [3, 2.5, 0.0725761],
  [2, 30, 0.054625],
  [8, 4, 0.0013239],
])("with no error from the examples, %f on %f degrees is Student's", (t, degrees, p) => {
  expect(twoSidedP(t, { seeds: 1, degrees, examples: 0 })).toBeCloseTo(p, 6);
});

test("with no error from the seeds, it is the normal distribution's", () => {
  expect(twoSidedP(2 * 1.959964, { seeds: 0, degrees: 1, examples: 4 })).toBeCloseTo(0.05, 6);
});

test("where all documents are alike, the test over seeds is Welch's", () => {
  const method = (name, scores) => ({ name, runs: scores.map((score) => Array(3).fill([score, 1])) });
  const methods = [method("old", [0.41, 0.45, 0.44, 0.4]), method("new", [0.5, 0.54, 0.61])];
  const { comparisons, systems } = compareDocumentsOverSeeds(methods, ([right, all]) => right / all, {
    resamples: 100,
  });
  expect(systems.map(({ seeds }) => seeds)).toEqual([4, 3]);
  expect(comparisons[0].p).toBeCloseTo(0.0462627, 5);
  expect(comparisons[0].interval).toEqual([expect.closeTo(0.0043, 4), expect.closeTo(0.2457, 4)]);
});

test("seeds that agree leave only the examples' error, as in a paired z test", () => {
  const run = (first, last) => Array.from({ length: 1000 }, (_, i) => i >= first && i < last);
  const [test] = compareOverSeeds([
    { name: "old", runs: [run(0, 500), run(0, 500)] },
    { name: "new", runs: [run(40, 560), run(40, 560)] },
  ]).comparisons;
  // 60 won and 40 lost: z = 0.02 / √((0.1 − 0.0004) / 999) = 2.003.
  expect([test.difference, test.p]).toEqual([expect.closeTo(0.02, 9), expect.closeTo(0.0452, 3)]);
});

test("between equal methods with seed noise it rejects at most 7% of the time, and McNemar's far more often", () => {
  const found = rejections({ trials: 300, examples: 300, seeds: [3, 3], noise: [0.4, 0.4] });
  expect(found.overSeeds).toBeLessThanOrEqual(0.07);
  expect(found.mcnemar).toBeGreaterThan(0.3);
});

test("it finds a real lead", () => {
  expect(
    rejections({ trials: 30, examples: 500, seeds: [3, 3], noise: [0.05, 0.05], lead: 1 }).overSeeds,
  ).toBeGreaterThan(0.9);
});

test("an interval widens with the seeds' spread", () => {
  const [[calm], [noisy]] = [
    intervalOverSeeds([0.5, 0.5, 0.5], 2000),
    intervalOverSeeds([0.47, 0.5, 0.53], 2000),
  ];
  expect(calm).toBeCloseTo(0.478, 3);
  expect(noisy).toBeLessThan(0.43);
});

test("runs on different examples are refused", () => {
  const methods = [
    [true, false],
    [true, false, true],
  ].map((run) => ({ name: "", runs: [run] }));
  expect(() => compareOverSeeds(methods)).toThrow("the same two or more examples");
});
