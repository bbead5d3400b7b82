import type { Block, Mask } from "./backend.ts";
import { sideBySide } from "./blocks.ts";
import type { Parameter } from "./parameters.ts";
import { ownersOf } from "./segments.ts";
import { accumulate, accumulatePart, leaf, type Part, record, type Tape, type Value } from "./tape.ts";

const asPart = (x: Value | Part): Part => ("of" in x ? x : { of: x });
const asBlock = ({ of, rows, columns }: Part): Block => ({ tensor: of.tensor, rows, columns });

export function concat(...values: (Value | Part)[]): Value {
  const parts = values.map(asPart);
  const blocks = parts.map(asBlock);
  const inputs = parts.map((part) => part.of);
  return record(inputs, inputs[0].tape.backend.concat(blocks), (tensor) => {
    for (const [i, columns] of sideBySide(blocks).entries()) accumulatePart(parts[i], { tensor, columns });
  });
}

/** Row -1 gives zeros. */
export const gather = (x: Value, rows: Int32Array): Value => concat({ of: x, rows });

/** A one-row value, `times` over. */
export const repeat = (x: Value, times: number): Value => gather(x, new Int32Array(times));

/** Rows of an embedding table. Only these get a gradient, and only these are updated. */
export function lookup(tape: Tape, table: Parameter, ids: Int32Array): Value {
  const tensor = tape.backend.concat([{ tensor: table.tensor, rows: ids }]);
  return record([leaf(tape, table)], tensor, (gradient) => tape.lookups.push({ table, ids, gradient }));
}

export function reshape(x: Value, rows: number, cols: number): Value {
  const { backend } = x.tape;
  return record([x], backend.reshape(x.tensor, rows, cols), (gradient) =>
    accumulate(x, () => backend.reshape(gradient, x.tensor.rows, x.tensor.cols)),
  );
}

/** x · weight + bias, for a weight of [inputs, outputs]. */
export function linear(x: Value, weight: Value, bias?: Value): Value {
  const { backend } = x.tape;
  const product = backend.matmul(x.tensor, weight.tensor, { bias: bias?.tensor });
  return record(bias ? [x, weight, bias] : [x, weight], product, (gradient) => {
    accumulate(x, () => backend.matmul(gradient, weight.tensor, { transposeB: true }));
    accumulate(weight, () => backend.matmul(x.tensor, gradient, { transposeA: true }));
    if (bias) accumulatePart({ of: bias, rows: new Int32Array(gradient.rows) }, { tensor: gradient });
  });
}

/** A column: the dot product of each row of `left` with the same row of `right`. */
export function dots(left: Value | Part, right: Value | Part): Value {
  const [a, b] = [asPart(left), asPart(right)];
  return record([a.of, b.of], a.of.tape.backend.dots(asBlock(a), asBlock(b)), (gradient) => {
    accumulatePart(a, asBlock(b), gradient);
    accumulatePart(b, asBlock(a), gradient);
  });
}

export function add(a: Value, b: Value): Value {
  return record([a, b], a.tape.backend.map("add", a.tensor, b.tensor), (tensor) => {
    accumulatePart({ of: b }, { tensor });
    accumulate(a, () => tensor);
  });
}

/** Adds parts of other values to `x`, which is used up: nothing may read it afterwards. */
export function addRows(x: Value, ...values: (Value | Part)[]): Value {
  const parts = values.map(asPart);
  for (const part of parts) x.tape.backend.addInto({ tensor: x.tensor }, asBlock(part));
  return record([x, ...parts.map((part) => part.of)], x.tensor, (tensor) => {
    for (const part of parts) accumulatePart(part, { tensor });
    accumulate(x, () => tensor);
  });
}

export function subtract(a: Value, b: Value): Value {
  return record([a, b], a.tape.backend.map("subtract", a.tensor, b.tensor), (tensor) => {
    accumulatePart({ of: b }, { tensor }, -1);
    accumulate(a, () => tensor);
  });
}

export function multiply(a: Value, b: Value): Value {
  const { backend } = a.tape;
  return record([a, b], backend.map("multiply", a.tensor, b.tensor), (gradient) => {
    accumulate(a, () => backend.map("multiply", gradient, b.tensor));
    accumulate(b, () => backend.map("multiply", gradient, a.tensor));
  });
}

export function abs(x: Value): Value {
  const { backend } = x.tape;
  return record([x], backend.map("abs", x.tensor), (gradient) =>
    accumulate(x, () => backend.map("absGradient", gradient, x.tensor)),
  );
}

export function elu(x: Value): Value {
  const { backend } = x.tape;
  const output = backend.map("elu", x.tensor);
  return record([x], output, (gradient) => accumulate(x, () => backend.map("eluGradient", gradient, output)));
}

export function dropout(x: Value, mask: Mask | undefined): Value {
  if (!mask || mask.rate === 0) return x;
  const { backend } = x.tape;
  return record([x], backend.dropout(x.tensor, mask), (gradient) =>
    accumulate(x, () => backend.dropout(gradient, mask)),
  );
}

/** `count` rows, each the sum of the rows of `x` that it owns, times a factor or one factor a row. */
function pool(x: Value, count: number, owners: Int32Array | undefined, factor: number | Float32Array): Value {
  const { backend } = x.tape;
  const scales = typeof factor === "number" ? factor : backend.tensor(factor.length, 1, factor);
  const pooled = backend.tensor(count, x.tensor.cols);
  backend.addInto({ tensor: pooled, rows: owners }, { tensor: x.tensor }, scales);
  return record([x], pooled, (tensor) => accumulatePart({ of: x }, { tensor, rows: owners }, scales));
}

export const scale = (x: Value, factor: number): Value => pool(x, x.tensor.rows, undefined, factor);

/** The sum of all rows. */
export const sum = (x: Value): Value => pool(x, 1, new Int32Array(x.tensor.rows), 1);

/** The mean of each of `count` groups of rows. `owners` gives each row's group. */
export function groupMean(x: Value, owners: Int32Array, count: number): Value {
  const sizes = new Int32Array(count);
  for (const owner of owners) sizes[owner]++;
  return pool(
    x,
    count,
    owners,
    new Float32Array(owners.length).map((_, row) => 1 / sizes[owners[row]]),
  );
}

/** The sum of each segment's rows. */
export const segmentSum = (x: Value, offsets: Int32Array): Value =>
  pool(x, offsets.length - 1, ownersOf(offsets), 1);

/** The mean of each segment's rows. */
export function segmentMean(x: Value, offsets: Int32Array): Value {
  return groupMean(x, ownersOf(offsets), offsets.length - 1);
}

/** log Σ exp over each segment of a column. */
export function logSumExp(x: Value, offsets: Int32Array): Value {
  const { backend } = x.tape;
  const totals = backend.logSumExp(x.tensor, offsets);
  return record([x], totals, (gradient) => {
    const rows = ownersOf(offsets);
    const softmax = backend.map(
      "exp",
      backend.map("subtract", x.tensor, backend.concat([{ tensor: totals, rows }])),
    );
    accumulate(x, () => backend.map("multiply", softmax, backend.concat([{ tensor: gradient, rows }])));
  });
}

/** Log-softmax within each segment of a column. */
export function logSoftmax(x: Value, offsets: Int32Array): Value {
  return subtract(x, gather(logSumExp(x, offsets), ownersOf(offsets)));
}

/** Σ −log softmax(row)[label] over the rows of `logits`. */
export function crossEntropy(logits: Value, labels: Int32Array): Value {
  const { rows, cols } = logits.tensor;
  const column = reshape(logits, rows * cols, 1);
  const offsets = new Int32Array(rows + 1).map((_, row) => row * cols);
  return sum(
    subtract(
      logSumExp(column, offsets),
      gather(
        column,
        labels.map((label, row) => row * cols + label),
      ),
    ),
  );
}
