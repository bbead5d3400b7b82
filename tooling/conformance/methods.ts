// Every method of Backend. The listed shapes are empty, or large enough to be cut into blocks and tasks.
import { ELEMENTWISE } from "../../packages/engine/src/elementwise.ts";
import { offsetsOf, range } from "../../packages/engine/src/index.ts";
import { cases } from "./case.ts";

const memory = cases("scope, keep and write", { random: 6, shapes: [[300, 131]] }, (backend, draw, shape) => {
  const [rows, cols] = shape ?? [draw.size(), draw.size()];
  const given = draw.values(rows * cols);
  const [outer, written] = [backend.tensor(rows, cols, given), draw.tensor(rows, cols)];
  const kept = backend.scope(() => {
    backend.scope(() => backend.addInto({ tensor: outer }, { tensor: draw.tensor(rows, cols) }));
    backend.scope(() => backend.write(written, given));
    return backend.keep(rows, cols, given);
  });
  // Neither what was passed in nor what is read out is the tensor's own memory.
  given.fill(7);
  backend.read(outer).fill(8);
  const [zeros, keptZeros] = [backend.tensor(rows, cols), backend.keep(rows, cols)];
  return { outer, written, kept, zeros, keptZeros, later: draw.tensor(rows, cols) };
});

const reshape = cases("reshape", { random: 4, shapes: [[0, 3]] }, (backend, draw, shape) => {
  const [rows, cols] = shape ?? [draw.size(), draw.size()];
  const turned = backend.reshape(draw.tensor(rows, cols), cols, rows);
  return { turned, first: backend.concat([{ tensor: turned, rows: Int32Array.of(cols - 1, 0) }]) };
});

const PRODUCTS = [
  [0, 5, 3],
  [5, 3, 0],
  [5, 0, 3],
  [199, 35, 131],
  [7, 530, 390],
  [19, 23, 2601],
  [5300, 17, 15],
  [1, 1, 777],
].flatMap((shape) => [0, 1, 2, 3].map((transposes) => [...shape, transposes]));

const matmul = cases("matmul", { random: 60, shapes: PRODUCTS }, (backend, draw, shape) => {
  const [rows, cols, depth, transposes] = shape ?? [
    draw.size(),
    draw.size(),
    draw.size(),
    draw.random.below(4),
  ];
  const [transposeA, transposeB] = [transposes % 2 === 1, transposes > 1];
  const a = transposeA ? draw.tensor(depth, rows) : draw.tensor(rows, depth);
  const b = transposeB ? draw.tensor(cols, depth) : draw.tensor(depth, cols);
  const bias = draw.flip() ? draw.tensor(1, cols) : undefined;
  return { product: backend.matmul(a, b, { transposeA, transposeB, bias }), a, b };
});

const BLOCKS = [
  [0, 5],
  [4, 0],
  [1301, 67],
  [9001, 1],
  [3, 30_001],
].flatMap((shape) => [shape, shape, shape]);
const blockwise = (name, compute) =>
  cases(name, { random: 40, shapes: BLOCKS }, (backend, draw, shape) =>
    compute(backend, draw, ...(shape ?? [draw.size(), draw.size()])),
  );

const concat = blockwise("concat", (backend, draw, rows, cols) => {
  const others = Array.from({ length: draw.random.below(3) }, () => draw.block(rows, draw.size()));
  const blocks = draw.random.shuffle([draw.block(rows, cols), ...others]);
  const joined = backend.concat(blocks);
  const { tensor } = blocks[0];
  backend.write(tensor, new Float32Array(tensor.rows * tensor.cols));
  return { joined };
});

const addInto = blockwise("addInto", (backend, draw, rows, cols) => {
  const [target, source] = [draw.block(rows, cols), draw.block(rows, cols)];
  backend.addInto(target, source, draw.pick([undefined, -0.37, draw.tensor(rows, 1)]));
  return { target: target.tensor, source: source.tensor };
});

const dots = blockwise("dots", (backend, draw, rows, cols) => {
  const a = draw.block(rows, cols);
  return { dots: backend.dots(a, draw.block(rows, cols)), squares: backend.dots(a, a) };
});

const WHOLE = [
  [0, 5],
  [701, 119],
];

const map = cases("map", { random: 8, shapes: WHOLE }, (backend, draw, shape) => {
  const [rows, cols] = shape ?? [draw.size(), draw.size()];
  // Exact zeros are where abs and elu change their rule.
  const withZeros = () => draw.values(rows * cols, 3).map((value) => (Math.abs(value) < 0.3 ? 0 : value));
  const [a, b] = [backend.tensor(rows, cols, withZeros()), backend.tensor(rows, cols, withZeros())];
  const functions = Object.entries(ELEMENTWISE);
  const results = functions.map(([name, { length }]) => [
    name,
    backend.map(name, a, length > 1 ? b : undefined),
  ]);
  return { ...Object.fromEntries(results), a, b };
});

const dropout = cases("dropout", { random: 20, shapes: [...WHOLE, ...WHOLE] }, (backend, draw, shape) => {
  const [rows, cols] = shape ?? [draw.size(), draw.size()];
  const keys = new Int32Array(rows).map(() => (draw.flip() ? draw.random.bits() : draw.random.below(3)));
  const mask = { rate: draw.pick([0, 0.1, 0.5, 0.9]), seed: draw.random.bits() };
  const x = draw.tensor(rows, cols);
  return { byPosition: backend.dropout(x, mask), byKey: backend.dropout(x, { ...mask, keys }), x };
});

const SEGMENTS = [
  [0, 1],
  [9, 1],
  [700, 40],
  [2, 9000],
];

const logSumExp = cases("logSumExp", { random: 20, shapes: SEGMENTS }, (backend, draw, shape) => {
  const [count, longest] = shape ?? [draw.size(), draw.size()];
  const offsets = offsetsOf(Array.from({ length: count }, () => 1 + draw.random.below(longest)));
  const totals = (spread) => backend.logSumExp(draw.tensor(offsets[count], 1, spread), offsets);
  return { small: totals(2), beyondExp: totals(500) };
});

const sumSquares = cases("sumSquares", { random: 10, shapes: WHOLE }, (backend, draw, shape) => {
  const tensors = [shape ?? [draw.size(), draw.size()], [draw.size(), 1]].map((size) => draw.tensor(...size));
  const broken = (value) => backend.sumSquares([...tensors, backend.tensor(1, 2, Float32Array.of(1, value))]);
  return {
    sum: [backend.sumSquares(tensors)],
    none: [backend.sumSquares([])],
    finite: [Number.NaN, Number.POSITIVE_INFINITY].map((value) => Number(Number.isFinite(broken(value)))),
  };
});

const adam = cases("adam", { random: 16, shapes: [[701, 67]] }, (backend, draw, shape) => {
  const [height, cols] = shape ?? [draw.size(), draw.size()];
  const weights = backend.keep(height, cols, draw.values(height * cols));
  const [mean, variance] = [backend.keep(height, cols), backend.keep(height, cols)];
  const before = backend.concat([{ tensor: weights }]);
  const settings = { scale: draw.pick([1, 0.3]), rate: 0.1, beta1: 0.8, beta2: 0.9, epsilon: 1e-3 };
  for (const step of [1, 2, 3, 4, 50]) {
    const some = draw.random.shuffle(range(0, height)).subarray(0, draw.random.below(height + 1));
    const rows = step === 3 ? undefined : some;
    backend.scope(() => {
      const gradient = draw.tensor(rows?.length ?? height, cols);
      backend.adam({ ...settings, weights, mean, variance, gradient, rows, step });
    });
  }
  return { weights, mean, variance, before };
});

/** Sequences, the longest one's length, and units. */
const RECURRENCES = [
  [1, 1, 1],
  [13, 1, 5],
  [2, 300, 3],
  [101, 9, 7],
  [29, 5, 37],
  [40, 2, 201],
].flatMap((shape) => ["gru", "lstm"].map((cell) => [cell, ...shape]));

const recur = cases("recur", { random: 24, shapes: RECURRENCES }, (backend, draw, shape) => {
  const drawn = [draw.pick(["gru", "lstm"]), ...[14, 9, 20].map((limit) => 1 + draw.random.below(limit))];
  const [cell, sequences, longest, units] = shape ?? drawn;
  const offsets = offsetsOf(Array.from({ length: sequences }, () => 1 + draw.random.below(longest)));
  const [tokens, gates] = [offsets[sequences], 2 * units * (cell === "gru" ? 3 : 4)];
  // Some gates saturate.
  const inputs = draw.values(tokens * gates).map((value) => (value > 0.98 ? draw.pick([-100, 100]) : value));
  const operands = {
    perSequence: draw.tensor(sequences, gates),
    weight: draw.tensor(units, gates, units ** -0.5),
    bias: cell === "gru" ? draw.tensor(1, gates) : undefined,
  };
  const run = (differentiable) =>
    backend.recur({
      ...operands,
      cell,
      offsets,
      inputs: backend.tensor(tokens, gates, inputs),
      differentiable,
    });
  const { states, backward } = run(true);
  const inferred = backend.scope(() => backend.read(run(false).states));
  const d = backward(draw.tensor(tokens, 2 * units));
  const gradients = { dInputs: d.inputs, dPerSequence: d.perSequence, dWeight: d.weight, dBias: d.bias };
  return { states, inferred, ...gradients, ...operands };
});

export const METHOD_CASES = [
  memory,
  reshape,
  matmul,
  concat,
  addInto,
  dots,
  map,
  dropout,
  logSumExp,
  sumSquares,
  adam,
  recur,
].flat();
