import { seeded } from "@referent/common";
import type { Span } from "@referent/text";
import { expect, test } from "vitest";
import { bestSpans, cell, marginals, spanCount } from "./chart.ts";

const cross = (a: Span, b: Span): boolean =>
  (a.start < b.start && b.start < a.end && a.end < b.end) ||
  (b.start < a.start && a.start < b.end && b.end < a.end);

/** Every set of spans that do not cross. */
function everyTree(length: number): Span[][] {
  let trees: Span[][] = [[]];
  for (let start = 0; start < length; start++) {
    for (let end = length; end > start; end--) {
      const span = { start, end };
      const roomy = trees.filter((tree) => !tree.some((other) => cross(span, other)));
      trees = trees.concat(roomy.map((tree) => [...tree, span]));
    }
  }
  return trees;
}

const scoreOf = (tree: Span[], scores: Float64Array): number =>
  tree.reduce((sum, { start, end }) => sum + scores[cell(start, end)], 0);

function randomCharts(length: number): Float64Array[] {
  const random = seeded("charts", length);
  return Array.from({ length: 12 }, (_, i) =>
    new Float64Array(spanCount(length)).map(() => 2 * random.normal() + 1 - (i % 4)),
  );
}

test.each([1, 2, 3, 4, 5])("over %i words, the chart finds what brute force does", (length) => {
  const trees = everyTree(length);
  for (const scores of randomCharts(length)) {
    const totals = trees.map((tree) => scoreOf(tree, scores));
    expect(bestSpans(scores, length)).toEqual(trees[totals.indexOf(Math.max(...totals))]);

    const total = totals.reduce((sum, score) => sum + Math.exp(score), 0);
    const expected = new Float64Array(scores.length);
    for (const [t, tree] of trees.entries())
      for (const { start, end } of tree) expected[cell(start, end)] += Math.exp(totals[t]) / total;
    const { logTotal, chances } = marginals(scores, length);
    expect(logTotal).toBeCloseTo(Math.log(total), 9);
    for (const [i, chance] of chances.entries()) expect(chance).toBeCloseTo(expected[i], 9);
  }
});

test("extreme scores do not overflow", () => {
  const scores = new Float64Array(spanCount(40)).fill(-2000);
  scores[cell(3, 30)] = 2000;
  const { logTotal, chances } = marginals(scores, 40);
  expect(logTotal).toBeCloseTo(2000);
  expect(chances[cell(3, 30)]).toBeCloseTo(1);
  expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1);
});

test.each([12, 2000])(
  "a deep tree whose phrases score %i is found, and every chance is a number",
  (score) => {
    const scores = new Float64Array(spanCount(50)).fill(-15);
    for (let start = 0; start < 50; start++) scores[cell(start, 50)] = score;
    const { logTotal, chances } = marginals(scores, 50);
    expect(chances[cell(0, 50)]).toBeCloseTo(1);
    expect([logTotal, ...chances].every(Number.isFinite)).toBe(true);
    if (score < 50)
      expect([logTotal, chances[cell(49, 50)]]).toEqual([expect.closeTo(600), expect.closeTo(1)]);
  },
);
