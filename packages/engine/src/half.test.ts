import { expect, test } from "vitest";
import { fromHalves, roundToHalves, toHalves } from "./half.ts";

test("every finite half comes back with the same bits", () => {
  const finite = new Uint16Array(1 << 16).map((_, i) => i).filter((bits) => (bits & 0x7c00) !== 0x7c00);
  expect(Buffer.from(toHalves(fromHalves(finite)).buffer).equals(Buffer.from(finite.buffer))).toBe(true);
});

test("other values go to the nearest half, and NaN stays NaN", () => {
  const values = Float32Array.of(1 + 0.4 / 1024, 1 + 0.6 / 1024, -1e6, 1e-9, 1.9999, Number.NaN);
  expect([...fromHalves(toHalves(values))]).toEqual([1, 1 + 1 / 1024, -65504, 0, 2, Number.NaN]);
});

test("rounding in place gives the same, over the whole range of floats", () => {
  const spread = new Uint32Array(100_000).map((_, i) => i * 42_949);
  const values = Float32Array.of(65504, 65519, 65520, 2 ** -14, -0, ...new Float32Array(spread.buffer));
  expect(roundToHalves(values.slice())).toEqual(fromHalves(toHalves(values)));
});
