import { expect, test } from "vitest";
import { createAdam, parameterStore, referenceBackend } from "./index.ts";

function afterOneStep(...gradient) {
  const backend = referenceBackend();
  const parameter = parameterStore(backend, () => Float32Array.of(1, 1)).add({ name: "w", rows: 1, cols: 2 });
  const adam = createAdam(backend, [parameter]);
  const tensor = backend.tensor(1, 2, Float32Array.from(gradient));
  const norm = adam.update([{ parameter, tensor }], { rate: 0.1, beta1: 0.5, clip: 1, step: 1 });
  const [weights, mean] = [parameter.tensor, adam.moments.get(parameter).mean].map((x) => [
    ...backend.read(x),
  ]);
  return { norm, weights, mean };
}

test("a long gradient is clipped, and its norm is reported as it was", () => {
  const near = (...values) => values.map((value) => expect.closeTo(value, 5));
  expect(afterOneStep(3, -4)).toEqual({ norm: 5, weights: near(0.9, 1.1), mean: near(0.3, -0.4) });
});

test.each([Number.NaN, Number.POSITIVE_INFINITY])("a gradient with %d changes nothing", (value) => {
  expect(afterOneStep(1, value)).toEqual({ norm: value, weights: [1, 1], mean: [0, 0] });
});
