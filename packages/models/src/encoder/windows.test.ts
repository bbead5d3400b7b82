import { range } from "@referent/engine";
import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { joinIds } from "../packed.ts";
import { keptRows, windowsOf } from "./windows.ts";

const MARKS = { opening: -1, closing: -2 };

test("windows fit, and keep each sub-word once and in order", () => {
  const sizes = fc
    .integer({ min: 4, max: 40 })
    .chain((window) => fc.record({ window: fc.constant(window), overlap: fc.nat(window >> 1) }));
  const property = fc.property(fc.nat(200), sizes, (length, settings) => {
    const windows = windowsOf(range(0, length), MARKS, settings);
    const all = joinIds(windows.map(({ ids }) => ids));
    expect(keptRows(windows).map((row) => all[row])).toEqual(range(0, length));
    expect(
      windows.every(({ ids }) => ids.length <= settings.window && ids[0] === -1 && ids.at(-1) === -2),
    ).toBe(true);
  });
  fc.assert(property, trials(200));
});

test("a kept sub-word has half the overlap on each side", () => {
  expect(windowsOf(range(0, 12), MARKS, { window: 10, overlap: 4 })).toEqual([
    { ids: Int32Array.of(-1, 0, 1, 2, 3, 4, 5, 6, 7, -2), kept: [1, 7] },
    { ids: Int32Array.of(-1, 4, 5, 6, 7, 8, 9, 10, 11, -2), kept: [3, 9] },
  ]);
});
