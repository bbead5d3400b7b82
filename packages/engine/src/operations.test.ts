import { seeded } from "@referent/common";
import { expect, test } from "vitest";
import * as engine from "./index.ts";

const { abs, add, concat, constant, dots, elu, gather, leaf, linear, lookup, multiply, read, sum } = engine;
const ints = (...values) => Int32Array.from(values);
const offsets = ints(0, 1, 4);
const backend = engine.referenceBackend();

/** Away from zero, where abs has no derivative. */
const awayFromZero = (rows, cols, random) =>
  new Float32Array(rows * cols).map(() => (random.below(2) ? 1 : -1) * (0.1 + 0.8 * random.next()));

// `recur` uses up its inputs, so it is given a copy.
const recurrent = (cell) => (inputs, perSequence, weight, bias) =>
  engine.recur({ cell, offsets, inputs: concat(inputs), perSequence, weight, bias });

/** The shapes of the operands, and a function of them. */
const OPERATIONS = {
  concat: ["2x3 4x2", (a, b) => concat({ of: a, columns: [1, 3] }, { of: b, rows: ints(3, 3) })],
  "concat of one value twice": ["2x3", (a) => concat(a, { of: a, rows: ints(1, -1) })],
  gather: ["3x2", (a) => gather(a, ints(2, -1, 0, 2))],
  repeat: ["1x3", (a) => engine.repeat(a, 4)],
  reshape: ["2x3", (a) => engine.reshape(a, 3, 2)],
  "reshape beside its operand": ["2x2", (a) => add(engine.reshape(a, 2, 2), elu(a))],
  linear: ["3x2 2x4 1x4", linear],
  "linear of a value with itself": ["3x3", (a) => linear(a, a)],
  dots: ["3x4 2x2", (a, b) => dots({ of: a, columns: [1, 3] }, { of: b, rows: ints(1, -1, 1) })],
  "dots of a value with itself": ["3x2", (a) => dots(a, a)],
  add: ["2x3 2x3", add],
  "add of a value to itself": ["2x3", (a) => add(a, a)],
  addRows: ["3x2 2x2 3x2", (a, b, c) => engine.addRows(concat(a), { of: b, rows: ints(1, -1, 1) }, c)],
  subtract: ["2x3 2x3", engine.subtract],
  "subtract of a value from itself": ["2x3", (a) => engine.subtract(a, a)],
  multiply: ["2x3 2x3", multiply],
  "multiply of a value by itself": ["2x3", (a) => multiply(a, a)],
  abs: ["3x3", abs],
  elu: ["3x3", elu],
  dropout: ["3x4", (a) => engine.dropout(a, { rate: 0.4, seed: 5, keys: ints(7, 1, 7) })],
  scale: ["2x3", (a) => engine.scale(a, -1.5)],
  sum: ["3x2", sum],
  groupMean: ["4x2", (a) => engine.groupMean(a, ints(1, 0, 1, 1), 2)],
  segmentMean: ["4x2", (a) => engine.segmentMean(a, offsets)],
  gelu: ["3x3", engine.gelu],
  attention: ["4x12", (qkv) => engine.attention(qkv, offsets, 2)],
  logSumExp: ["4x1", (a) => engine.logSumExp(a, offsets)],
  logSoftmax: ["4x1", (a) => engine.logSoftmax(a, offsets)],
  crossEntropy: ["2x3", (a) => engine.crossEntropy(a, ints(2, 0))],
  gru: ["4x12 2x12 2x12 1x12", recurrent("gru")],
  lstm: ["4x16 2x16 2x16", recurrent("lstm")],
};

/** Compares the tape's gradient of a random weighting of the output with central differences. */
function checkGradients(shapes, compute) {
  const store = engine.parameterStore(backend, engine.freshWeights(3));
  for (const [i, shape] of shapes.split(" ").entries()) {
    const [rows, cols] = shape.split("x").map(Number);
    store.add({ name: String(i), rows, cols, initialise: awayFromZero });
  }
  function lossOn(tape) {
    const output = compute(tape, store.all);
    const { rows, cols } = output.tensor;
    return sum(dots(output, constant(tape, rows, cols, awayFromZero(rows, cols, seeded("weighting")))));
  }
  const gradients = engine.withTape(backend, "train", (tape) => engine.gradientsOf(lossOn(tape)));
  expect(gradients.length).toBe(store.all.length);

  const STEP = 0.01;
  for (const { parameter, tensor, rows } of gradients) {
    const whole = backend.tensor(parameter.tensor.rows, parameter.tensor.cols);
    backend.addInto({ tensor: whole, rows }, { tensor });
    const values = backend.read(parameter.tensor);
    const lossAt = (i, change) => {
      backend.write(parameter.tensor, values.with(i, values[i] + change));
      return engine.withTape(backend, "infer", (tape) => read(lossOn(tape))[0]);
    };
    const slopes = [...values.keys()].map((i) => (lossAt(i, STEP) - lossAt(i, -STEP)) / (2 * STEP));
    backend.write(parameter.tensor, values);
    expect([...backend.read(whole)]).toEqual(slopes.map((slope) => expect.closeTo(slope, 3)));
  }
}

test.each(Object.entries(OPERATIONS))(
  "the gradient of %s matches finite differences",
  (_, [shapes, operation]) => {
    const apply = (tape, parameters) => operation(...parameters.map((parameter) => leaf(tape, parameter)));
    checkGradients(shapes, apply);
    // The result is used twice, and so is every operand.
    checkGradients(shapes, (tape, parameters) => {
      const once = apply(tape, parameters);
      return concat(add(once, apply(tape, parameters)), engine.scale(once, 0.5));
    });
  },
);

test("the gradients of a layer norm match finite differences", () => {
  checkGradients("3x6 1x6 1x6", (tape, [x, gain, bias]) =>
    engine.layerNorm(leaf(tape, x), { gain, bias, epsilon: 0.1 }),
  );
});

test("the gradients of a projection with an adapter match finite differences", () => {
  checkGradients("3x4 4x3 1x3 4x2 2x3", (tape, [x, weight, bias, down, up]) =>
    engine.project(leaf(tape, x), { weight, bias, adapter: { down, up } }),
  );
});

/** A layer 4 wide, with 3 inner units. Its wide epsilon keeps the norms smooth enough for finite differences. */
function throughLayer(x, [qkv, merge, expand, contract], norms) {
  const [attentionNorm, outputNorm] = [0, 2].map((i) => ({ gain: norms[i], bias: norms[i + 1], epsilon: 1 }));
  const layer = { heads: 2, qkv, merge, expand, contract, attentionNorm, outputNorm };
  return engine.transformerLayer(x, layer, { offsets, dropout: { rate: 0.2, seed: 5 } });
}

test("the gradients of a transformer layer match finite differences", () => {
  checkGradients("4x4 4x12 1x12 4x4 1x4 4x3 1x3 3x4 1x4 1x4 1x4 1x4 1x4", (tape, [x, ...rest]) => {
    const linears = [0, 2, 4, 6].map((i) => ({ weight: rest[i], bias: rest[i + 1] }));
    return throughLayer(leaf(tape, x), linears, rest.slice(8));
  });
});

test("gradients pass through a frozen transformer layer, and reach its adapters", () => {
  const frozen = (rows, cols) => backend.keep(rows, cols, awayFromZero(rows, cols, seeded(rows, cols)));
  const fixedRow = (cols) => ({ name: "fixed", tensor: frozen(1, cols), trained: false });
  checkGradients("4x4 4x1 1x12 4x1 1x4 4x1 1x3 3x1 1x4", (tape, [x, ...rest]) => {
    const linears = [0, 2, 4, 6].map((i) => {
      const [down, up] = rest.slice(i);
      const pack = (transpose) =>
        backend.pack(frozen(down.tensor.rows, up.tensor.cols), { precision: "float32", transpose });
      const weight = { packed: pack(false), transposed: () => pack(true) };
      return { weight, bias: fixedRow(up.tensor.cols), adapter: { down, up } };
    });
    return throughLayer(leaf(tape, x), linears, [4, 4, 4, 4].map(fixedRow));
  });
});

test("lookups of one table add up, also when it is used whole as well", () => {
  const twice = (tape, table) => add(lookup(tape, table, ints(3, 0, 3)), lookup(tape, table, ints(-1, 3, 1)));
  checkGradients("5x2", (tape, [table]) => twice(tape, table));
  checkGradients("5x2", (tape, [table]) =>
    multiply(twice(tape, table), gather(leaf(tape, table), ints(4, 3, 3))),
  );
});

test("frozen and unused parameters get no gradient", () => {
  const store = engine.parameterStore(backend, engine.freshWeights(1));
  const [frozen, used] = [true, false, false].map((frozen, i) =>
    store.add({ name: String(i), rows: 2, cols: 2, initialise: awayFromZero, frozen }),
  );
  const gradients = engine.withTape(backend, "train", (tape) =>
    engine.gradientsOf(sum(dots(lookup(tape, frozen, ints(1, 0)), leaf(tape, used)))),
  );
  expect(gradients.map(({ parameter }) => parameter)).toEqual([used]);
});
