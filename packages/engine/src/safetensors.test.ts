import { ReferentError } from "@referent/common";
import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSafetensors, encodeSafetensors } from "./safetensors.ts";

const stored = {
  metadata: { step: "7", note: "naïve" },
  tensors: new Map([
    ["gru.hidden", { rows: 2, cols: 3, values: Float32Array.of(1, -0, Number.NaN, 1e-40, -Infinity, 0.1) }],
    ["empty", { rows: 0, cols: 4, values: new Float32Array() }],
    ["constructor", { rows: 1, cols: 2, values: Float32Array.of(9, 8, 7).subarray(1) }],
    ["__proto__", { rows: 1, cols: 1, values: Float32Array.of(6) }],
  ]),
};
const bytes = encodeSafetensors(stored);

/** A file laid out by the format's description, and not by our encoder. */
function fileWith(header, ...values) {
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer);
  return Buffer.concat([length, json, Buffer.from(Float32Array.from(values).buffer)]);
}
const entry = (shape, data_offsets, dtype = "F32") => ({ dtype, shape, data_offsets });

test("tensors and metadata come back exactly, from any alignment", () => {
  expect(decodeSafetensors(bytes, "f")).toEqual(stored);
  expect(decodeSafetensors(Uint8Array.of(0, ...bytes).subarray(1), "f")).toEqual(stored);
});

test("a tensor cannot take the metadata's name", () => {
  const tensors = new Map([["__metadata__", stored.tensors.get("empty")]]);
  expect(() => encodeSafetensors({ tensors, metadata: {} })).toThrow("keeps the name __metadata__");
});

test("a file from another writer is read", () => {
  const { tensors } = decodeSafetensors(
    fileWith({ b: entry([1, 1], [4, 8]), a: entry([1, 1], [0, 4]) }, 1, 2),
    "f",
  );
  expect(["a", "b"].map((name) => tensors.get(name).values[0])).toEqual([1, 2]);
});

test("a tensor of any rank is read as a matrix", () => {
  const header = { scalar: entry([], [0, 4]), vector: entry([2], [4, 12]), cube: entry([2, 2, 1], [12, 28]) };
  const { tensors } = decodeSafetensors(fileWith(header, 1, 2, 3, 4, 5, 6, 7), "f");
  expect(Object.fromEntries(tensors)).toEqual({
    scalar: { rows: 1, cols: 1, values: Float32Array.of(1) },
    vector: { rows: 1, cols: 2, values: Float32Array.of(2, 3) },
    cube: { rows: 4, cols: 1, values: Float32Array.of(4, 5, 6, 7) },
  });
});

test.each([
  ["F16", Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x7bff, 0xfc00), [1, -2.5, 2 ** -24, 65504, -Infinity]],
  ["BF16", Uint16Array.of(0x3f80, 0xc020, 0x7f80), [1, -2.5, Infinity]],
  ["I64", BigInt64Array.of(-1n, 511n), [-1, 511]],
])("%s is read as floats, also from an odd offset", (dtype, data, expected) => {
  const header = { odd: entry([1], [0, 1], "U8"), a: entry([data.length], [1, 1 + data.byteLength], dtype) };
  const file = Buffer.concat([fileWith(header), Buffer.of(7), Buffer.from(data.buffer)]);
  expect([...decodeSafetensors(file, "f").tensors.get("a").values]).toEqual(expected);
});

test("a type that cannot be read is named, and is not called damage", () => {
  const file = fileWith({ a: entry([4], [0, 4], "F8_E4M3") }, 0);
  expect(() => decodeSafetensors(file, "f")).toThrow(/F8_E4M3.*WEIGHTS_UNSUPPORTED/);
});

test("a file cut short anywhere is refused by name", () => {
  for (let length = 0; length < bytes.length; length++) {
    expect(() => decodeSafetensors(bytes.subarray(0, length), "m.safetensors")).toThrow(
      /^m\.safetensors: .*WEIGHTS_DAMAGED/,
    );
  }
});

test.each([
  ["a type that its data do not fit", { a: entry([1, 2], [0, 8], "F16") }],
  ["a shape that its data do not fill", { a: entry([2, 2], [0, 8]) }],
  ["a huge shape", { a: entry([2 ** 20, 2 ** 20], [0, 2 ** 42]) }],
  ["a negative offset", { a: entry([1, 2], [-4, 4]) }],
  ["tensors that share their data", { a: entry([1, 2], [0, 8]), b: entry([1, 2], [0, 8]) }],
  ["data that belong to no tensor", { a: entry([1, 1], [0, 4]) }],
  ["a list for a header", []],
])("a file with %s is refused", (_, header) => {
  expect(() => decodeSafetensors(fileWith(header, 1, 2), "f")).toThrow(/WEIGHTS_DAMAGED/);
});

test("altered bytes give whole tensors or a coded error", () => {
  const edits = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  let decoded = 0;
  const property = fc.property(edits, (changes) => {
    const altered = changes.reduce((copy, [at, byte]) => copy.with(at, byte), bytes);
    try {
      const { tensors } = decodeSafetensors(altered, "f");
      decoded++;
      return [...tensors.values()].every(({ rows, cols, values }) => values.length === rows * cols);
    } catch (error) {
      return error instanceof ReferentError;
    }
  });
  fc.assert(property, trials(1000));
  expect(decoded).toBeGreaterThan(0);
});
