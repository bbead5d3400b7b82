import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { annotate, loadModel } from "./index.ts";
import { networkFor } from "./model.ts";

const TAGGER = fileURLToPath(new URL("node/fixtures/tagger-1", import.meta.url));
const TEXT = "Ann said that the mill had closed.";

test("a disposed model is refused by name, and another load of its folder is untouched", async () => {
  const [first, second] = [await loadModel(TAGGER), await loadModel(TAGGER)];
  const expected = await annotate(TEXT, { model: first });
  first.dispose();
  first.dispose();
  await expect(annotate(TEXT, { model: first })).rejects.toMatchObject({
    code: "MODEL_DISPOSED",
    fault: { file: TAGGER },
  });
  expect(await annotate(TEXT, { model: second })).toEqual(expected);
});

test("a call that is under way fails at its next pass, and does not read freed weights", async () => {
  const model = await loadModel(TAGGER);
  const { backend, network } = await networkFor("tagger", model);
  model.dispose();
  expect(() => network.tag(backend, [["Ann"]])).toThrow("this model was disposed");
});

test("a pretrained model is shared until it is disposed, and its name then loads it again", async () => {
  const model = await loadModel("ranker");
  expect(await loadModel("ranker")).toBe(model);
  model.dispose();
  const [again, same] = await Promise.all([loadModel("ranker"), loadModel("ranker")]);
  expect(again).not.toBe(model);
  expect(same).toBe(again);
  await expect(networkFor("ranker", again)).resolves.toMatchObject({ name: "ranker" });
});

test("a model is still plain data", async () => {
  const model = await loadModel(TAGGER);
  expect(structuredClone(model)).toEqual({ name: TAGGER, config: model.config });
});
