import { describe, expect, test } from "vitest";
import { cpuBackend } from "./backend.ts";
import { nativeMachine } from "./native.ts";
import { wasmBackend } from "./wasm-threads.ts";

const ints = (...values) => Int32Array.from(values);

function recurrence({ tensor }, changes) {
  const sound = {
    inputs: tensor(3, 12),
    perSequence: tensor(2, 12),
    weight: tensor(2, 12),
    bias: tensor(1, 12),
  };
  return { cell: "gru", offsets: ints(0, 1, 3), differentiable: true, ...sound, ...changes };
}

function update({ tensor }, changes) {
  const sound = { weights: tensor(3, 2), mean: tensor(3, 2), variance: tensor(3, 2), gradient: tensor(1, 2) };
  const settings = { scale: 1, rate: 0.1, beta1: 0.9, beta2: 0.999, epsilon: 1e-8, step: 1 };
  return { ...settings, ...sound, rows: ints(2), ...changes };
}

/** Each is given a back end and a tensor of 3×2. */
const MISUSES = {
  "too few values": (b) => b.tensor(3, 2, new Float32Array(5)),
  "too many values": (b, x) => b.write(x, new Float32Array(7)),
  "a negative size": (b) => b.tensor(-30, 2),
  "a fractional size": (b) => b.tensor(1.5, 2),
  "a shape of another size": (b, x) => b.reshape(x, 2, 2),
  "unequal depths": (b, x) => b.matmul(x, x),
  "unequal depths, one of them zero": (b, x) => b.matmul(b.tensor(3, 0), x),
  "a bias of the wrong width": (b, x) => b.matmul(x, x, { transposeB: true, bias: b.tensor(1, 2) }),
  "a row past the end": (b, x) => b.concat([{ tensor: x, rows: ints(0, 3) }]),
  "a row below -1": (b, x) => b.concat([{ tensor: x, rows: ints(-2) }]),
  "a bad row in a worker's share": (b, x) =>
    b.concat([{ tensor: x, rows: new Int32Array(50_000).fill(2 ** 31 - 1, 49_999) }]),
  "columns past the end": (b, x) => b.concat([{ tensor: x, columns: [1, 3] }]),
  "blocks of unequal heights": (b, x) => b.concat([{ tensor: x }, { tensor: b.tensor(2, 2) }]),
  "a target row past the end": (b, x) => b.addInto({ tensor: x, rows: ints(0, 1, 3) }, { tensor: x }),
  "a source of another width": (b, x) => b.addInto({ tensor: x }, { tensor: b.tensor(3, 3) }),
  "too few scales": (b, x) => b.addInto({ tensor: x }, { tensor: b.tensor(3, 2) }, b.tensor(2, 1)),
  "dots past the end": (b, x) => b.dots({ tensor: x }, { tensor: x, rows: ints(0, 1, 3) }),
  "dots of unequal widths": (b, x) => b.dots({ tensor: x }, { tensor: x, columns: [0, 1] }),
  "a sum of unequal shapes": (b, x) => b.map("add", x, b.tensor(2, 3)),
  "an unknown function": (b, x) => b.map("cosine", x),
  "a dropout rate of 1": (b, x) => b.dropout(x, { rate: 1, seed: 0 }),
  "too few dropout keys": (b, x) => b.dropout(x, { rate: 0.5, seed: 0, keys: ints(1) }),
  "an empty segment": (b) => b.logSumExp(b.tensor(3, 1), ints(0, 0, 3)),
  "a segment past the end": (b) => b.logSumExp(b.tensor(3, 1), ints(0, 4)),
  "an empty sequence": (b) => b.recur(recurrence(b, { offsets: ints(0, 0, 3) })),
  "a sequence past the end": (b) => b.recur(recurrence(b, { offsets: ints(0, 1, 4) })),
  "a GRU's weights for an LSTM": (b) => b.recur(recurrence(b, { cell: "lstm" })),
  "too few rows for the sequences": (b) => b.recur(recurrence(b, { perSequence: b.tensor(1, 12) })),
  "a gradient of the wrong shape": (b, x) => b.recur(recurrence(b)).backward(x),
  "backward after inference": (b) =>
    b.recur(recurrence(b, { differentiable: false })).backward(b.tensor(3, 4)),
  "Adam on a row past the end": (b) => b.adam(update(b, { rows: ints(3) })),
  "Adam on row -1": (b) => b.adam(update(b, { rows: ints(-1) })),
  "a product of unequal depths": (b, x) => b.product(b.empty(3, 2), { a: x, b: x }),
  "an int8 product of unequal depths": (b, x) =>
    b.product(b.empty(3, 2), { a: x, b: b.pack(x, { precision: "int8" }) }),
  "a product into too little room": (b, x) => b.product(b.empty(3, 2), { a: x, b: x, transposeB: true }),
  "a transpose of a packed matrix": (b, x) =>
    b.product(b.empty(2, 2), { a: x, transposeA: true, b: b.pack(x, { precision: "float32" }) }),
  "an addend of another shape": (b, x) =>
    b.product(b.empty(3, 3), { a: x, b: x, transposeB: true, addend: x }),
  "an unknown activation": (b, x) =>
    b.product(b.empty(3, 3), { a: x, b: x, transposeB: true, activation: "relu" }),
  "GELU's gradient with no input": (b, x) =>
    b.product(b.empty(3, 3), { a: x, b: x, transposeB: true, activation: "geluGradient" }),
  "GELU into another shape": (b, x) => b.gelu(b.empty(2, 3), x),
  "sums of another width": (b, x) => b.sumRows(b.empty(1, 3), x),
  "a gain of another width": (b, x) =>
    b.layerNorm(b.empty(3, 2), { x, gain: b.tensor(1, 3), bias: b.tensor(1, 2), epsilon: 1e-5 }),
  "heads that do not divide the width": (b, x) =>
    b.attend(x, { qkv: b.tensor(3, 6), offsets: ints(0, 3), heads: 3 }),
  "no heads": (b, x) => b.attend(x, { qkv: b.tensor(3, 6), offsets: ints(0, 3), heads: 0 }),
  "attention past the end": (b, x) => b.attend(x, { qkv: b.tensor(3, 6), offsets: ints(0, 9, 3), heads: 1 }),
  "attention that leaves out a token": (b, x) =>
    b.attend(x, { qkv: b.tensor(3, 6), offsets: ints(0, 2), heads: 1 }),
  "Adam with small moments": (b) => b.adam(update(b, { mean: b.tensor(2, 2) })),
};

describe.each([
  ["native", async () => cpuBackend(nativeMachine({ threads: 2 }))],
  ["wasm", () => wasmBackend({ threads: 2 })],
])("%s", (_, open) => {
  test("refuses bad indices and shapes, and goes on working", async () => {
    const backend = await open();
    const x = backend.keep(3, 2, Float32Array.of(1, 2, 3, 4, 5, 6));
    backend.recur(recurrence(backend)).backward(backend.tensor(3, 4));
    backend.adam(update(backend));
    for (const [name, misuse] of Object.entries(MISUSES)) {
      expect.soft(() => backend.scope(() => misuse(backend, backend.tensor(3, 2))), name).toThrow(RangeError);
    }
    expect([...backend.read(backend.matmul(x, x, { transposeA: true }))]).toEqual([35, 44, 44, 56]);
    backend.close();
  });

  test.each(["float32", "bfloat16", "int8"])("keeps a NaN in its row of a %s product", async (precision) => {
    const backend = await open();
    const a = backend.tensor(2, 300, new Float32Array(600).fill(1).fill(Number.NaN, 7, 8));
    const b = backend.pack(backend.tensor(300, 1, new Float32Array(300).fill(0.01)), { precision });
    const out = backend.empty(2, 1);
    backend.product(out, { a, b, activation: "gelu" });
    expect([...backend.read(out)]).toEqual([Number.NaN, expect.closeTo(3, 1)]);
    backend.close();
  });

  test("refuses to compute once closed, and may be closed again", async () => {
    const backend = await open();
    const x = backend.keep(300, 300);
    backend.close();
    expect(() => backend.map("abs", x)).toThrow(/closed/);
    expect(() => backend.tensor(1, 1)).toThrow(/closed/);
    backend.close();
  });

  test("says when memory runs out, and goes on working", async () => {
    const backend = await open();
    expect(() => backend.scope(() => backend.tensor(1 << 20, 1 << 20))).toThrow(/OUT_OF_MEMORY/);
    expect(backend.sumSquares([backend.tensor(1, 2, Float32Array.of(3, 4))])).toBe(25);
    backend.close();
  });
});
