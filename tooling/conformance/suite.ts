import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  createAdam,
  gradientsOf,
  lookup,
  parameterStore,
  referenceBackend,
  scale,
  sum,
  withTape,
} from "../../packages/engine/src/index.ts";
import { difference } from "./case.ts";
import { encoderOracleTests } from "./encoder-oracle.ts";
import { METHOD_CASES } from "./methods.ts";
import { MODEL_CASES } from "./models.ts";
import { oracleTests } from "./oracle.ts";
import { LAYER_CASES } from "./transformer-layers.ts";
import { TRANSFORMER_CASES } from "./transformer-methods.ts";

export const BACKEND_CASES = [...METHOD_CASES, ...MODEL_CASES];
export const ENCODER_CASES = [...TRANSFORMER_CASES, ...LAYER_CASES];

/** `reference` is slow, so each of its results is computed once for all back ends. */
const expectations = new Map();
function expected(one) {
  if (!expectations.has(one)) expectations.set(one, one.run(referenceBackend()));
  return expectations.get(one);
}

function sparseAdamTest(getBackend) {
  test("Adam leaves rows that a batch did not use, and corrects bias by the global step", () => {
    const backend = getBackend();
    const store = parameterStore(backend, () => Float32Array.of(1, 2, 3));
    const table = store.add({ name: "table", rows: 3, cols: 1 });
    const adam = createAdam(backend, store.all);
    const { mean, variance } = adam.moments.get(table);
    function update(step, ...ids) {
      withTape(backend, "train", (tape) => {
        const loss = scale(sum(lookup(tape, table, Int32Array.from(ids))), 2);
        adam.update(gradientsOf(loss), { rate: 0.1, beta1: 0.9, clip: 100, step });
      });
      const columns = [table.tensor, mean, variance].map(backend.read);
      return [0, 1, 2].map((row) => columns.map((column) => column[row]));
    }
    const near = (...values) => values.map((value) => expect.closeTo(value, 5));

    const first = update(1, 0);
    expect(first).toEqual([near(0.9, 0.2, 0.004), [2, 0, 0], [3, 0, 0]]);
    // Row 1 is looked up twice, so its gradient is 4. This is its first update, but the second step.
    const change = (0.1 * (0.4 / (1 - 0.9 ** 2))) / Math.sqrt(0.016 / (1 - 0.999 ** 2));
    expect(update(2, 1, -1, 1)).toEqual([first[0], near(2 - change, 0.4, 0.016), [3, 0, 0]]);
  });
}

/** What every back end must pass. */
export function conformance(name, open, cases = [...BACKEND_CASES, ...ENCODER_CASES]) {
  describe(name, () => {
    let backend = null;
    beforeAll(async () => {
      backend = await open();
    });
    afterAll(() => backend?.close());

    oracleTests(() => backend);
    encoderOracleTests(() => backend);
    sparseAdamTest(() => backend);
    if (name === "reference") return;
    test.each([...new Set(cases.map(({ group }) => group))])("agrees with reference on %s", (group) => {
      const own = cases.filter((one) => one.group === group);
      expect(own.flatMap((one) => difference(one, one.run(backend), expected(one)) ?? [])).toEqual([]);
    });
  });
}
