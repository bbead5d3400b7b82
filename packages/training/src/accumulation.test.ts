import * as engine from "@referent/engine";
import { expect, test } from "vitest";
import { accumulatedStep } from "./accumulation.ts";

/** The weights and losses after two steps, each over these batches of a table's rows. */
function afterTraining(batches) {
  const backend = engine.referenceBackend();
  const store = engine.parameterStore(backend, engine.freshWeights(1));
  const table = store.add({ name: "table", rows: 5, cols: 3, initialise: engine.normal(1) });
  const layer = engine.denseLayer(store, "output", 3, 2);
  const adam = engine.createAdam(backend, store.all);
  const lossOf = (ids) => (tape) => {
    const logits = engine.dense(engine.lookup(tape, table, Int32Array.from(ids)), layer);
    return engine.scale(
      engine.crossEntropy(
        logits,
        Int32Array.from(ids, (id) => id % 2),
      ),
      1 / ids.length,
    );
  };
  const results = [1, 2].map((step) =>
    accumulatedStep(backend, adam, batches.map(lossOf), { rate: 0.1, beta1: 0.9, clip: 1, step, decay: 0.5 }),
  );
  return [...results.flatMap(Object.values), ...store.all.flatMap(({ tensor }) => [...backend.read(tensor)])];
}

test("two batches make the same step as one that holds both", () => {
  const whole = afterTraining([[0, 1, 1, 3]]);
  expect(
    afterTraining([
      [0, 1],
      [1, 3],
    ]),
  ).toEqual(whole.map((value) => expect.closeTo(value, 5)));
});
