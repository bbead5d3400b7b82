// Every method of TransformerBackend, in each precision. `reference` is exact in all of them.
import { offsetsOf } from "../../packages/engine/src/index.ts";
import { cases } from "./case.ts";

/** Of a result's largest value. */
const TOLERANCES = { float32: 2e-5, bfloat16: 1.5e-2, int8: 4e-2 };

export const inEachPrecision = (name, options, compute) =>
  Object.entries(TOLERANCES).flatMap(([precision, tolerance]) =>
    cases(`${name} in ${precision}`, { ...options, tolerance }, (backend, draw, shape) =>
      compute(backend, { ...draw, ...storing(backend, draw, precision) }, shape, precision),
    ),
  );

/** Tensors that may be stored roughly. Only a transformer's methods reach those, so values pass through one. */
function storing(backend, draw, precision) {
  const output = (rows, cols) => backend.empty(rows, cols, draw.flip() ? precision : "float32");
  function copy(out, addend) {
    backend.product(out, { a: backend.tensor(out.rows, 1), b: backend.tensor(1, out.cols), addend });
    return out;
  }
  return {
    output,
    input: (rows, cols, spread) => copy(output(rows, cols), draw.tensor(rows, cols, spread)),
    plain: (tensor) => tensor && copy(backend.empty(tensor.rows, tensor.cols), tensor),
  };
}

/** Rows, columns and depth: empty, or cut into blocks and tasks. */
const PRODUCTS = [
  [0, 5, 3],
  [5, 0, 3],
  [5, 3, 0],
  [199, 70, 130],
  [7, 530, 260],
  [19, 23, 1601],
  [1100, 18, 16],
];

const product = inEachPrecision(
  "product",
  { random: 40, shapes: PRODUCTS },
  (backend, draw, shape, precision) => {
    const [rows, cols, depth] = shape ?? [draw.size(), draw.size(), draw.size()];
    const [packed, transpose] = [draw.flip() || precision === "int8", draw.flip()];
    const transposeA = !packed && draw.flip();
    const a = transposeA ? draw.input(depth, rows) : draw.input(rows, depth);
    const spread = 3 / Math.sqrt(depth);
    const b = transpose ? draw.input(cols, depth, spread) : draw.input(depth, cols, spread);
    const right = packed
      ? { b: backend.pack(b, { precision, transpose }) }
      : { b, transposeB: transpose, precision };

    const inPlace = draw.flip();
    const out = inPlace ? draw.input(rows, cols) : draw.output(rows, cols);
    const addend = inPlace ? out : draw.pick([undefined, draw.input(rows, cols)]);
    const bias = draw.flip() ? draw.tensor(1, cols) : undefined;
    const activation = draw.pick([undefined, "gelu", "geluGradient"]);
    const before =
      activation === "geluGradient" || (activation && draw.flip()) ? draw.input(rows, cols, 4) : undefined;
    backend.product(out, { a, transposeA, ...right, bias, addend, activation, before });
    return { out: draw.plain(out), before: draw.plain(before) };
  },
);

/** Small whole numbers survive rounding to bfloat16, so not one term may be lost or misplaced. */
const exactProduct = cases(
  "product of whole numbers",
  { random: 12, shapes: PRODUCTS },
  (backend, draw, shape) => {
    const [rows, cols, depth] = shape ?? [draw.size(), draw.size(), draw.size()];
    const [transposeA, transposeB] = [draw.flip(), draw.flip()];
    const whole = (height, width) =>
      backend.tensor(height, width, draw.values(height * width, 9).map(Math.round));
    const a = transposeA ? whole(depth, rows) : whole(rows, depth);
    const b = transposeB ? whole(cols, depth) : whole(depth, cols);
    const out = backend.empty(rows, cols);
    backend.product(out, { a, b, transposeA, transposeB, precision: "bfloat16" });
    return { out };
  },
);

/** As in RoBERTa. With one scale a row and no rotation, the other channels would be over a tenth out. */
const outliers = cases("int8 with an outlying channel", { random: 3, tolerance: 4e-2 }, (backend, draw) => {
  const [rows, cols, depth] = [9, 40, 384];
  const channel = draw.random.below(depth);
  const activations = draw.values(rows * depth).map((value, i) => (i % depth === channel ? 30 : value));
  const weights = draw.values(cols * depth).map((value, i) => (i % depth === channel ? 0 : value));
  const b = backend.pack(backend.tensor(cols, depth, weights), { precision: "int8", transpose: true });
  const out = backend.empty(rows, cols);
  backend.product(out, { a: backend.tensor(rows, depth, activations), b });
  return { out };
});

/** A lone spike is rotated into values of one size, and each row meets itself, so the sums are as large as can be. */
const aligned = cases("int8 whose operands agree", { random: 6, tolerance: 4e-2 }, (backend, draw) => {
  const [rows, depth] = [7, 256];
  const spikes = Array.from({ length: rows }, () => draw.random.below(depth));
  const values = draw.values(rows * depth).map((value, i) => {
    const row = Math.floor(i / depth);
    return row === 0 ? value * 0.1 : Number(i % depth === spikes[row]) * (row % 2 ? 1 : -1);
  });
  const a = backend.tensor(rows, depth, values);
  const out = backend.empty(rows, rows);
  backend.product(out, { a, b: backend.pack(a, { precision: "int8", transpose: true }) });
  return { out };
});

const ROWS = {
  random: 8,
  shapes: [
    [0, 4],
    [530, 260],
  ],
};

const geluAndSums = inEachPrecision("gelu and sumRows", ROWS, (backend, draw, shape) => {
  const [rows, cols] = shape ?? [draw.size(), draw.size()];
  const [x, gradient] = [draw.input(rows, cols, 7), draw.input(rows, cols)];
  const [out, dx, sums] = [draw.output(rows, cols), draw.output(rows, cols), backend.empty(1, cols)];
  backend.gelu(out, x);
  backend.gelu(dx, x, gradient);
  backend.sumRows(sums, x);
  return { out: draw.plain(out), dx: draw.plain(dx), sums };
});

const layerNorm = inEachPrecision("layerNorm", ROWS, (backend, draw, shape) => {
  // Normalising a few values would magnify their rounding.
  const [rows, cols] = shape ?? [draw.size(), 6 + draw.size()];
  const [x, gain, bias] = [draw.input(rows, cols), draw.tensor(1, cols), draw.tensor(1, cols)];
  const keys = draw.flip() ? draw.rows(rows, 5) : undefined;
  const mask = draw.flip() ? { rate: 0.3, seed: draw.random.bits(), keys } : undefined;
  const residual = draw.flip() ? draw.input(rows, cols) : undefined;
  const [out, inferred, dx] = [0, 1, 2].map(() => draw.output(rows, cols));
  const norm = { x, mask, residual, gain, bias, epsilon: 1e-5 };
  backend.layerNorm(inferred, norm);

  const state = { normalised: draw.flip() ? x : draw.output(rows, cols), scales: backend.empty(rows, 1) };
  const [dGain, dBias] = [0, 1].map(() => (draw.flip() ? backend.empty(1, cols) : undefined));
  backend.layerNorm(out, { ...norm, state });
  backend.layerNormGradient(dx, { gradient: draw.input(rows, cols), gain, state, dGain, dBias });
  return { out: draw.plain(out), inferred: draw.plain(inferred), dx: draw.plain(dx), dGain, dBias };
});

/** Heads, their width, and the sequences' lengths. */
const ATTENTIONS = [
  [2, 4, []],
  [1, 64, [101]],
  [3, 32, [1, 49, 16]],
  [1, 70, [13, 2]],
];

const attention = inEachPrecision(
  "attention",
  { random: 6, shapes: ATTENTIONS },
  (backend, draw, shape, precision) => {
    const [heads, size, lengths] = shape ?? [1 + draw.random.below(3), draw.size(), [draw.size(), 3]];
    const offsets = offsetsOf(lengths);
    const [rows, width] = [offsets[lengths.length], heads * size];
    const operands = { qkv: draw.input(rows, 3 * width, 2), offsets, heads, precision };
    const [out, dQkv] = [draw.output(rows, width), draw.output(rows, 3 * width)];
    backend.attend(out, operands);
    backend.attendGradient(dQkv, { ...operands, gradient: draw.input(rows, width) });
    return { out: draw.plain(out), dQkv: draw.plain(dQkv) };
  },
);

const adamW = cases("adamW", { random: 4 }, (backend, draw) => {
  const [height, cols] = [2 + draw.size(), draw.size()];
  const rows = draw.flip() ? Int32Array.of(height - 1, 0) : undefined;
  const [weights, mean] = [draw.tensor(height, cols), draw.tensor(height, cols)];
  const variance = backend.map("exp", draw.tensor(height, cols));
  const gradient = draw.tensor(rows?.length ?? height, cols);
  const settings = { scale: 0.5, rate: 0.1, beta1: 0.9, beta2: 0.999, epsilon: 1e-8, step: 3, decay: 0.7 };
  backend.adamW({ weights, mean, variance, gradient, rows, ...settings });
  return { weights, mean, variance };
});

export const TRANSFORMER_CASES = [
  product,
  exactProduct,
  outliers,
  aligned,
  geluAndSums,
  layerNorm,
  attention,
  adamW,
].flat();
