import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { annotate, loadModel } from "./index.ts";
import { networkFor } from "./loading/model.ts";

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

test("what holds a disposed network fails at its next pass, and does not read freed weights", async () => {
  const model = await loadModel(TAGGER);
  const { backend, network } = await networkFor("tagger", model);
  model.dispose();
  expect(() => network.tag(backend, [["Ann"]])).toThrow("this model was disposed");
});

test("a pretrained model is shared until all have disposed it, and its name then loads it again", async () => {
  const [mine, theirs] = [await loadModel("tagger"), await loadModel("tagger")];
  const { backend, network } = await networkFor("tagger", theirs);
  expect((await networkFor("tagger", mine)).network).toBe(network);
  mine.dispose();
  mine.dispose();
  const expected = await annotate(TEXT, { model: theirs });
  await expect(annotate(TEXT, { model: mine })).rejects.toThrow("MODEL_DISPOSED");
  theirs.dispose();
  expect(() => network.tag(backend, [["Ann"]])).toThrow("this model was disposed");
  expect(await annotate(TEXT)).toEqual(expected);
});

test.each(["name", "handle"])("a call that uses a model by its %s outlasts its disposal", async (by) => {
  const model = await loadModel("tagger");
  const { backend, network } = await networkFor("tagger", model);
  const long = `${TEXT} `.repeat(300);
  let late = null;
  function onProgress(fraction) {
    if (fraction < 0.1 || fraction >= 0.5 || late) return;
    model.dispose();
    late = annotate(TEXT, { model }).catch(({ code }) => code);
  }
  const results = await annotate([long, long], { model: by === "name" ? "tagger" : model, onProgress });
  expect(results.map(({ sentences }) => sentences.length)).toEqual([300, 300]);
  expect(await late).toBe("MODEL_DISPOSED");
  await setImmediate();
  expect(() => network.tag(backend, [["Ann"]])).toThrow("this model was disposed");
});

test("a model is still plain data", async () => {
  const model = await loadModel(TAGGER);
  expect(structuredClone(model)).toEqual({ name: TAGGER, config: model.config });
});
