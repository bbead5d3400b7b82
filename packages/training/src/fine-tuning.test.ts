import { join } from "node:path";
import { referenceBackend } from "@referent/engine";
import { buildModel, parseConfig, taskOf } from "@referent/models";
import { readEncoder } from "@referent/models/node";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { writeTinyEncoder } from "../../models/src/encoder/tiny.fixture.ts";
import { predictAll } from "./predict.ts";
import { readMetrics } from "./run-record.ts";
import { bestOf, onEachStep, tensorsIn, training } from "./train.fixture.ts";
import { trainModel } from "./train.ts";

const SENTENCES = [
  "the cat saw",
  "a dog said",
  "she was",
  "he saw the dog",
  "it said",
  "the dog was a cat",
].map((text, id) => {
  const tokens = text.split(" ");
  return { id: String(id), tokens, pos: tokens.map((token) => (token.length > 2 ? "NN" : "DT")) };
});

const examples = {
  path: "sentences",
  sha256: "sentences",
  async *read() {
    yield* SENTENCES;
  },
};

const SMALL = {
  wordDim: 2,
  affixDim: 2,
  shapeDim: 2,
  affixBuckets: 8,
  layers: 1,
  lstmUnits: 2,
  minTagCount: 1,
};

/** A tagger on a tiny encoder, with every setting of fine-tuning. Two epochs of two steps. */
function tuning(name, settings = {}, more = {}) {
  const config = parseConfig({
    task: "tagger",
    ...SMALL,
    lowerCase: 0,
    encoder: { name, frozenLayers: 1, adapterRank: 2 },
    epochs: 2,
    learningRate: 0.02,
    batchTokens: 5,
    accumulation: 2,
    warmup: 0.5,
    weightDecay: 0.1,
    learningRates: { encoder: 0.01 },
    ...settings,
  });
  return training({}, { config, data: { train: examples, valid: examples }, ...more });
}

const newEncoder = (seed = 1) => writeTinyEncoder(join(scratch(), "encoder"), seed);
const lastOf = ({ out }) => tensorsIn(out, "last.safetensors");

test("the model holds its adapters, names its encoder, and scores as it did in training", async () => {
  const run = tuning(newEncoder());
  const record = await trainModel(run);
  const [model, encoder] = [await bestOf(run.out), await readEncoder(run.config.encoder.name)];
  expect(model).toMatchObject({
    formatVersion: 2,
    config: { encoder: { name: encoder.name, sha256: encoder.sha256 } },
  });
  expect([...model.tensors.keys()].filter((name) => name.startsWith("encoder"))).toHaveLength(8);
  expect(model.tensors.get("encoder.1.qkv.up").values.some((value) => value !== 0)).toBe(true);

  const predictions = await predictAll(
    run.backend,
    buildModel(run.backend, { ...model, encoder }),
    SENTENCES,
  );
  expect(taskOf(model.config).score(predictions).tagAccuracy).toBe(record.best.score);
  expect(() => buildModel(run.backend, model)).toThrow(/ENCODER_NOT_FOUND/);
  const other = await readEncoder(newEncoder(2));
  expect(() => buildModel(run.backend, { ...model, encoder: other })).toThrow(/ENCODER_MISMATCH/);
});

test("a stopped run ends with the same weights, and refuses another encoder", async () => {
  const name = newEncoder();
  const [whole, stop] = [tuning(name), new AbortController()];
  await trainModel(whole);
  const backend = onEachStep((step) => void (step === 3 && stop.abort()));
  const broken = tuning(name);
  expect(await trainModel({ ...broken, backend, signal: stop.signal })).toMatchObject({
    status: "stopped",
    steps: 3,
  });
  await trainModel({ ...broken, resume: true });
  expect(lastOf(broken)).toEqual(lastOf(whole));

  writeTinyEncoder(name, 2);
  await expect(trainModel({ ...broken, resume: true })).rejects.toThrow(
    /encoder .* changed.*RESUME_MISMATCH/,
  );
});

test("each sentence passes the frozen layers once, in training and validation together", async () => {
  const plain = referenceBackend();
  let passes = 0;
  const backend = {
    ...plain,
    attend(...args) {
      passes++;
      plain.attend(...args);
    },
  };
  const name = newEncoder();
  await trainModel(tuning(name, { encoder: { name, frozenLayers: 2 }, learningRates: {} }, { backend }));
  expect(passes).toBe(2 * SENTENCES.length);
});

test("the rate warms up, and a group with a rate of zero stays as it started", async () => {
  const run = tuning(newEncoder(), {
    validationsPerEpoch: 2,
    learningRates: { encoder: 0, "encoder.1.qkv": 0.01 },
  });
  await trainModel(run);
  expect((await readMetrics(run.out)).map(({ learningRate }) => learningRate)).toEqual([
    0.01, 0.02, 0.02, 0.02,
  ]);
  const hasMoved = (name) =>
    lastOf(run)
      .get(name)
      .values.some((value) => value !== 0);
  expect(["encoder.1.qkv.up", "encoder.1.merge.up"].map(hasMoved)).toEqual([true, false]);
});

test("a rate for weights that are not there is refused", async () => {
  const run = tuning(newEncoder(), { learningRates: { encodr: 0.1 } });
  await expect(trainModel(run)).rejects.toThrow(/CONFIG_INVALID.*\n.*"encoder"/);
});

test("--init says which weights it did not find", async () => {
  const name = newEncoder();
  const first = tuning(name, { epochs: 1 });
  await trainModel(first);
  const notices = [];
  const more = { init: await bestOf(first.out), onNotice: (notice) => notices.push(notice) };
  await trainModel(tuning(name, { steps: 1, encoder: { name, adapterRank: 2 } }, more));
  expect(notices).toEqual([expect.stringMatching(/lacks these weights.*encoder\.0\.qkv\.down/)]);
  expect(notices[0]).not.toMatch(/encoder\.1/);
  await expect(trainModel(tuning(newEncoder(2), {}, more))).rejects.toThrow("INIT_INVALID");
});
