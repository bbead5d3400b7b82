import { seeded } from "@referent/common";
import { expect, test } from "vitest";
import { decodeSafetensors, encodeSafetensors } from "./safetensors.ts";

const random = seeded(1);
/** Each row is ten times the one before, and the first is zero. */
const matrix = (rows: number, cols: number) => ({
  rows,
  cols,
  values: new Float32Array(rows * cols).map((_, i) =>
    i < cols && rows > 1 ? 0 : (random.next() - 0.5) * 10 ** Math.floor(i / cols),
  ),
});
const tensors = new Map([
  ["wide", matrix(5, 33)],
  ["bias", matrix(1, 40)],
  ["narrow", matrix(6, 3)],
]);
const bytes = encodeSafetensors({ tensors, metadata: {} }, { quantise: true });

test("each weight comes back within half a step of its own row's range", () => {
  const decoded = decodeSafetensors(bytes, "f").tensors;
  expect([...decoded.keys()].sort()).toEqual(["bias", "narrow", "wide"]);
  for (const name of ["bias", "narrow"]) expect(decoded.get(name)).toEqual(tensors.get(name));
  for (let row = 0; row < 5; row++) {
    const [before, after] = [tensors, decoded].map((all) =>
      all.get("wide").values.slice(33 * row, 33 * row + 33),
    );
    const halfStep = Math.max(...before.map(Math.abs)) / 254;
    expect(Math.max(...before.map((value, i) => Math.abs(value - after[i])))).toBeLessThanOrEqual(
      1.001 * halfStep,
    );
  }
});

test("the file holds plain I8 and F32 tensors, end to end and aligned", () => {
  const length = Number(new DataView(bytes.buffer).getBigUint64(0, true));
  expect(JSON.parse(new TextDecoder().decode(bytes.subarray(8, 8 + length)))).toEqual({
    __metadata__: {},
    "wide:scale": { dtype: "F32", shape: [5, 1], data_offsets: [0, 20] },
    bias: { dtype: "F32", shape: [1, 40], data_offsets: [20, 180] },
    narrow: { dtype: "F32", shape: [6, 3], data_offsets: [180, 252] },
    wide: { dtype: "I8", shape: [5, 33], data_offsets: [252, 417] },
  });
});

test("8-bit weights without their scales are refused", () => {
  const renamed = Buffer.from(Buffer.from(bytes).toString("latin1").replace(":scale", ":other"), "latin1");
  expect(() => decodeSafetensors(renamed, "f")).toThrow(/WEIGHTS_DAMAGED/);
});
