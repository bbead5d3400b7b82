import { expect, test } from "vitest";
import { tinyEncoder } from "../encoder/tiny.fixture.ts";
import { CLOZE, cloze, prepare } from "../examples.fixture.ts";
import { partner, tinyJointReader } from "./kit.fixture.ts";

const prepared = (examples, given = {}, config = tinyJointReader()) =>
  prepare(config, examples, undefined, { encoder: tinyEncoder(), partner, ...given });

test("neither the answer, nor its case or number of pieces, changes a prediction", async () => {
  const { backend, network } = await prepared(CLOZE);
  const examples = ["boat", "Zebra", "a"].map((answer) => ({ ...CLOZE[3], answer }));
  const visible = network
    .predict(backend, examples)
    .map(({ alternatives, inText }) => ({ alternatives, inText }));
  expect(visible).toEqual([visible[0], visible[0], visible[0]]);
});

test("listed candidates share all the probability, also one that the passage lacks", async () => {
  const { backend, network } = await prepared(CLOZE);
  const [{ alternatives, inText }] = network.predict(backend, [
    cloze("a cat saw a", "dog", { candidates: ["cat", "dog"] }),
  ]);
  const scores = Object.fromEntries(alternatives.map(({ text, score }) => [text.toLowerCase(), score]));
  expect(scores).toEqual({ cat: inText, dog: expect.closeTo(1 - inText, 3) });
  expect(scores.dog).toBeGreaterThan(0);
});

test("the frozen models' cached work gives the same predictions", async () => {
  const cache = new Map();
  const { backend, network } = await prepared(CLOZE, { encoder: { ...tinyEncoder(), cache } });
  const first = network.predict(backend, CLOZE);
  expect(cache.size).toBe(CLOZE.length);
  expect(network.predict(backend, CLOZE)).toEqual(first);
});

test("a missing reader, or layers that would be trained, are refused", async () => {
  await expect(prepared(CLOZE, { partner: undefined })).rejects.toThrow(/Set `reader`/);
  await expect(prepared(CLOZE, {}, tinyJointReader({ frozenLayers: 1 }))).rejects.toThrow(
    "frozenLayers to 2",
  );
});
