// What every model must satisfy. Each task's kit.fixture.ts lists its cases as [label, tiny config, examples],
// and then `{ encoder, partner }` if the model builds on those.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { seeded } from "@referent/common";
import { createAdam, gradientsOf, range, read, referenceBackend, withTape } from "@referent/engine";
import { scratch } from "@referent/testing";
import { describe, expect, test } from "vitest";
import { prepare } from "./examples.fixture.ts";
import { figureAt, headlineOf } from "./metrics.ts";
import { buildModel, decodeModel, encodeModel, MODEL_FORMAT_VERSION } from "./model-folder.ts";
import { BUILT_IN, entryOf } from "./registry.ts";

const fixtures = Object.values(import.meta.glob("./*/kit.fixture.ts", { eager: true }));
const cases = fixtures.flatMap((fixture) => fixture.cases);

test.each(BUILT_IN)("the $name task has a case", ({ name }) => {
  expect(cases.map(([, config]) => config.task)).toContain(name);
});

/** Writes a model folder, and builds the network that it holds on a back end of its own. */
async function throughFolder(config, { backend, set, store, encoder, partner }) {
  const tensors = new Map(
    store.all.map(({ name, tensor }) => [
      name,
      { rows: tensor.rows, cols: tensor.cols, values: backend.read(tensor) },
    ]),
  );
  const trainingData = { sha256: "", examples: set.size };
  const model = {
    formatVersion: MODEL_FORMAT_VERSION,
    config,
    trainingData,
    vocabularies: set.vocabularies,
    tensors,
  };
  const folder = scratch();
  for (const [file, bytes] of await encodeModel(model)) await writeFile(join(folder, file), bytes);
  const own = referenceBackend();
  const stored = await decodeModel(folder, (file) => readFile(join(folder, file)));
  const { network } = buildModel(own, { ...stored, encoder, partner });
  return (examples) => network.predict(own, examples);
}

describe.each(cases)("%s", (_, config, examples, given = {}) => {
  test("every trained weight gets a gradient", async () => {
    const { backend, network, set, store } = await prepare(config, examples, undefined, given);
    const gradients = (tape) => gradientsOf(network.loss(tape, set.batch(range(0, set.size)), seeded(1)));
    // A layer that starts at zero, as the parser's for pairs does, passes no gradient down until it has moved.
    const adam = createAdam(backend, store.all);
    withTape(backend, "train", (tape) =>
      adam.update(gradients(tape), { rate: 1e-3, beta1: 0.9, clip: 5, step: 1 }),
    );
    const moved = withTape(backend, "train", (tape) =>
      gradients(tape)
        .filter(({ tensor }) => backend.read(tensor).some((value) => value !== 0))
        .map(({ parameter }) => parameter.name),
    );
    // A shift of every score changes no ranking, so the last bias has none.
    const expected = store.all.filter(({ trained, name }) => trained && name !== "score.bias");
    expect(moved).toEqual(expect.arrayContaining(expected.map(({ name }) => name)));
  });

  test("a batch predicts as its members do alone", async () => {
    const { backend, network } = await prepare(config, examples, undefined, given);
    expect(network.predict(backend, examples)).toEqual(
      examples.flatMap((one) => network.predict(backend, [one])),
    );
  });

  test("it learns a few examples by heart, and its model folder keeps what it learnt", async () => {
    const prepared = await prepare(config, examples, undefined, given);
    const { backend, network, set, store, task } = prepared;
    const untrained = network.predict(backend, examples);
    const adam = createAdam(backend, store.all);
    for (let step = 1; step <= 80; step++) {
      withTape(backend, "train", (tape) => {
        const loss = network.loss(tape, set.batch(range(0, set.size)), seeded(step));
        expect(read(loss)[0]).toBeGreaterThanOrEqual(0);
        adam.update(gradientsOf(loss), { rate: 0.03, beta1: 0.9, clip: 5, step });
      });
    }
    const trained = network.predict(backend, examples);
    expect(task.headline(task.score(trained))).toBe(1);
    expect(trained).not.toEqual(untrained);
    expect((await throughFolder(config, prepared))(examples)).toEqual(trained);
  });

  test("its entry describes its scores, also from predictions that were stored as JSON", async () => {
    const { backend, network, task } = await prepare(config, examples, undefined, given);
    const predictions = network.predict(backend, examples);
    const scores = task.score(predictions);
    const entry = entryOf(config);
    expect(task.score(JSON.parse(JSON.stringify(predictions)))).toEqual(scores);
    expect(scores.examples).toBe(examples.length);
    expect(headlineOf(entry.metrics, scores).score).toBe(task.headline(scores));
    expect(entry.metrics.filter(({ key }) => figureAt(scores, key) === undefined)).toEqual([]);
    expect(entry.describe(scores).flat(2).join(" ")).toMatch(/\d%/);
  });
});
