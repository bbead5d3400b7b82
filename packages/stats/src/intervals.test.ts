import { seeded } from "@referent/common";
import { expect, test } from "vitest";
import { drawBinomial } from "./binomial.ts";
import { pairedBootstrap, wilson } from "./intervals.ts";
import { statsmodels } from "./statsmodels.fixture.ts";
import { summarise } from "./summary.ts";

test("Wilson's interval agrees with statsmodels", () => {
  for (const [correct, examples, confidence, low, high] of statsmodels.wilson) {
    expect(wilson(correct, examples, confidence)).toEqual([
      expect.closeTo(low, 11),
      expect.closeTo(high, 11),
    ]);
  }
});

test.each([
  [0, 0.5],
  [1, 0.3],
  [12, 0.97],
  [100_000, 0.2],
])("draws from Binomial(%i, %f) have its mean and variance", (n, p) => {
  const random = seeded(1);
  const { mean, standardDeviation, min, max } = summarise(
    Array.from({ length: 20_000 }, () => drawBinomial(n, p, random)),
  );
  const deviation = Math.sqrt(n * p * (1 - p));
  expect(Math.abs(mean - n * p)).toBeLessThanOrEqual(0.03 * deviation);
  expect(Math.abs(Number(standardDeviation) - deviation)).toBeLessThanOrEqual(0.03 * deviation);
  expect(min >= 0 && max <= n).toBe(true);
});

test("the bootstrap gives the interval that resampling the examples one by one gives", () => {
  const [examples, b, c] = [500, 60, 25];
  const random = seeded(2);
  const resampled = Array.from({ length: 10_000 }, () => {
    let wins = 0;
    for (let i = 0; i < examples; i++) {
      const example = random.below(examples);
      if (example < b + c) wins += example < b ? 1 : -1;
    }
    return wins / examples;
  }).sort((x, y) => x - y);
  const [low, high] = pairedBootstrap({ examples, b, c }, { confidence: 0.9 });
  expect(Math.abs(low - resampled[500])).toBeLessThan(1.5 / examples);
  expect(Math.abs(high - resampled[9500])).toBeLessThan(1.5 / examples);
});

test("the bootstrap is fixed by its seed", () => {
  const interval = (seed: number): number[] =>
    pairedBootstrap({ examples: 100_000, b: 9000, c: 8000 }, { seed, resamples: 200 });
  expect(interval(1)).toEqual(interval(1));
  expect(interval(1)).not.toEqual(interval(2));
});

test("systems that always or never agree leave no doubt", () => {
  expect(pairedBootstrap({ examples: 9, b: 0, c: 0 })).toEqual([0, 0]);
  expect(pairedBootstrap({ examples: 9, b: 0, c: 9 })).toEqual([-1, -1]);
});

test("a summary has the sample's spread, and none for one seed", () => {
  expect(summarise([4, 2, 6])).toEqual({
    count: 3,
    mean: 4,
    standardDeviation: 2,
    standardError: expect.closeTo(2 / Math.sqrt(3), 12),
    min: 2,
    max: 6,
  });
  expect(summarise([0.5])).toMatchObject({ mean: 0.5, standardDeviation: null, standardError: null });
});

test.each([
  () => wilson(3, 2),
  () => wilson(0, 0),
  () => wilson(1, 2, 95),
  () => pairedBootstrap({ examples: 3, b: 2, c: 2 }),
  () => pairedBootstrap({ examples: 9, b: 2, c: 2 }, { resamples: 5 }),
  () => summarise([]),
  () => summarise([1, Number.NaN]),
])("nonsense is refused: %s", (call) => {
  expect(call).toThrow("STATS_ARGUMENT");
});
