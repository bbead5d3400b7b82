// A case is a seeded computation. A back end passes it by giving what `reference` gives.
import { seeded } from "../../packages/common/src/index.ts";

/** Sizes on both sides of a vector, a tile and a panel. */
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 15, 16, 17, 31, 33, 47, 65];

/** Random arguments. Every back end is given the same ones. */
function drawing(backend, random) {
  const pick = (choices) => choices[random.below(choices.length)];
  const values = (length, spread = 1) => new Float32Array(length).map(() => spread * (2 * random.next() - 1));
  const tensor = (rows, cols, spread) => backend.tensor(rows, cols, values(rows * cols, spread));
  const flip = () => random.next() < 0.5;
  /** With repeats, and with -1. */
  const rows = (count, limit) =>
    new Int32Array(count).map(() => (random.below(8) ? random.below(limit) : -1));
  /** `count` rows of `width` columns: a whole tensor, or some rows or columns of a larger one. */
  function block(count, width) {
    const [height, start] = [
      flip() ? 1 + random.below(2 * count + 1) : null,
      flip() ? random.below(9) : null,
    ];
    return {
      tensor: tensor(height ?? count, start === null ? width : start + width + random.below(3)),
      rows: height === null ? undefined : rows(count, height),
      columns: start === null ? undefined : [start, start + width],
    };
  }
  return { random, pick, flip, values, tensor, rows, block, size: () => pick(SIZES) };
}

/**
 * One case for each entry of `shapes`, and `random` more, for which `compute` draws the shape itself.
 * It returns named tensors or lists of numbers. REFERENT_SEED draws other cases.
 */
export function cases(name, { shapes = [], random = 0, tolerance = 2e-5 }, compute) {
  return [...shapes, ...Array(random).fill(undefined)].map((shape, index) => ({
    group: name,
    name: `${name} #${index}${shape ? ` ${JSON.stringify(shape)}` : ""}`,
    tolerance,
    run: (backend) =>
      backend.scope(() => {
        const draw = drawing(backend, seeded(process.env.REFERENT_SEED ?? 1, name, index));
        const results = Object.entries(compute(backend, draw, shape)).filter(([, result]) => result);
        return results.map(([key, result]) =>
          "rows" in result
            ? { name: `${key} [${result.rows}×${result.cols}]`, values: backend.read(result) }
            : { name: key, values: Float32Array.from(result) },
        );
      }),
  }));
}

/** Describes the first difference, if there is one. The tolerance is relative to a result's largest value. */
export function difference({ name, tolerance }, actual, expected) {
  const outline = (results) => results.map((result) => `${result.name}: ${result.values.length}`).join(", ");
  if (outline(actual) !== outline(expected))
    return `${name} gave ${outline(actual)}, not ${outline(expected)}`;
  for (const [r, { name: result, values }] of expected.entries()) {
    const limit = tolerance * values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0.25);
    const i = values.findIndex((value, i) => !(Math.abs(value - actual[r].values[i]) <= limit));
    if (i >= 0) return `${name}: ${result} has ${actual[r].values[i]} at ${i}, not ${values[i]}`;
  }
}
