import type { Backend, Tensor } from "./backend.ts";
import type { Parameter } from "./parameters.ts";
import { accumulatePart, type Tape, type Value } from "./tape.ts";

export interface Gradient {
  parameter: Parameter;
  tensor: Tensor;
  /** For an embedding table, the distinct rows that `tensor` holds. */
  rows?: Int32Array;
}

/** Sums a table's lookups into one row for each distinct id. */
function mergeLookups(backend: Backend, table: Parameter, lookups: Tape["lookups"]): Gradient {
  const slots = new Int32Array(table.tensor.rows).fill(-1);
  const touched: number[] = [];
  const targets = lookups.map(({ ids }) => {
    const rows = new Int32Array(ids.length);
    for (let k = 0; k < ids.length; k++) {
      const id = ids[k];
      if (id >= 0 && slots[id] < 0) slots[id] = touched.push(id) - 1;
      rows[k] = id < 0 ? -1 : slots[id];
    }
    return rows;
  });
  const tensor = backend.tensor(touched.length, table.tensor.cols);
  for (const [i, rows] of targets.entries())
    backend.addInto({ tensor, rows }, { tensor: lookups[i].gradient });
  return { parameter: table, tensor, rows: Int32Array.from(touched) };
}

/** Plays the tape backward from a 1×1 loss. A parameter that the loss does not depend on is left out. */
export function gradientsOf(loss: Value): Gradient[] {
  const { backend, steps, leaves, lookups } = loss.tape;
  loss.gradient = backend.tensor(1, 1, Float32Array.of(1));
  for (const step of steps.toReversed()) step();

  const gradients: Gradient[] = [];
  for (const table of new Set(lookups.map((lookup) => lookup.table))) {
    const own = lookups.filter((lookup) => lookup.table === table);
    const merged = mergeLookups(backend, table, own);
    const whole = leaves.get(table);
    if (whole?.gradient) accumulatePart({ of: whole, rows: merged.rows }, { tensor: merged.tensor });
    else gradients.push(merged);
  }
  for (const [parameter, { gradient }] of leaves)
    if (gradient) gradients.push({ parameter, tensor: gradient });
  return gradients;
}
