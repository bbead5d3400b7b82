import * as Plot from "@observablehq/plot";
import { expect, test } from "vitest";
import { chart } from "./plot.ts";

function ticksOf(points: number[][], x: Plot.ScaleOptions = {}): string[] {
  const axis = { label: null, nice: true, ticks: 2 };
  const { svg } = chart("Title", { x: { ...axis, ...x }, y: axis, marks: [Plot.dot(points)] });
  return [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
}

test("an axis whose points have one value shows it to three digits", () => {
  expect(ticksOf([[0.375, 200 / 3]])).toEqual(["66.7", "0.375"]);
  expect(
    ticksOf([
      [0, 50],
      [1, 50],
    ]),
  ).toEqual(["50", "0.0", "0.5", "1.0"]);
});

test("such an axis keeps a format of its own", () => {
  expect(ticksOf([[1, 50]], { tickFormat: (trial) => `#${trial}` })).toEqual(["50", "#1"]);
});
