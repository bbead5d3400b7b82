import { seeded } from "@referent/common";
import { expect, test } from "vitest";
import { dropoutFactors, freshWeights, he, orthogonal, referenceBackend } from "./index.ts";

test.each([
  [100, 100],
  [3, 7],
  [250, 100],
  [1, 1],
])("each gate's %i×%i block is orthonormal along its shorter side", (rows, width) => {
  const backend = referenceBackend();
  const tensor = backend.tensor(rows, 2 * width, orthogonal(2)(rows, 2 * width, seeded(1)));
  const blocks = [0, width].map((start) => backend.concat([{ tensor, columns: [start, start + width] }]));
  for (const block of blocks) {
    const gram = backend.matmul(block, block, rows < width ? { transposeB: true } : { transposeA: true });
    const errors = backend.read(gram).map((value, i) => Math.abs(value - Number(i % (gram.cols + 1) === 0)));
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  }
  if (width > 1) expect(backend.read(blocks[0])).not.toEqual(backend.read(blocks[1]));
});

test("fresh weights depend on the seed and the name, and He's have variance 2 / inputs", () => {
  const draw = (seed, name) => freshWeights(seed)({ name, rows: 50, cols: 200, initialise: he });
  expect(draw(1, "a")).toEqual(draw(1, "a"));
  expect(new Set([draw(1, "a")[0], draw(2, "a")[0], draw(1, "b")[0]]).size).toBe(3);
  expect(draw(1, "a").reduce((sum, value) => sum + value ** 2, 0) / 10_000).toBeCloseTo(2 / 50, 2);
});

test("a dropout mask keeps the mean, and is shared by rows with one key", () => {
  const factors = dropoutFactors(3, 20_000, { rate: 0.2, seed: 9, keys: Int32Array.of(4, 5, 4) });
  const [first, second, third] = [0, 1, 2].map((row) =>
    factors.subarray(row * 20_000, (row + 1) * 20_000).join(),
  );
  expect(new Set(factors)).toEqual(new Set([0, 1.25]));
  expect(Math.abs(factors.reduce((a, b) => a + b) / factors.length - 1)).toBeLessThan(0.01);
  expect([first === third, first === second]).toEqual([true, false]);
});
