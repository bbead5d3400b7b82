import { referenceBackend } from "@referent/engine";
import { expect, test } from "vitest";
import { exampleOf, fit, ODD_SENTENCES, streamOf, TINY, toyTreebank } from "../sentence/toy.fixture.ts";
import { taggerConfigSchema } from "./config.ts";
import { scoreTagger, toTaggerPrediction } from "./predictions.ts";
import { taggerTask } from "./task.ts";

const config = taggerConfigSchema.parse({ task: "tagger", ...TINY, lowerCase: 0.5 });
const backend = referenceBackend();
// As in real data, some sentences have only tags and some only names.
const partial = toyTreebank("train", 120).map((one, i) => ({
  ...one,
  brackets: undefined,
  [i % 2 ? "pos" : "people"]: undefined,
}));
const set = await taggerTask.pack(streamOf(partial), config, { skips: {} });
const { network } = fit(backend, set, 5, (store) => taggerTask.build(store, config, set.vocabularies));

test("a tiny tagger learns a toy treebank", () => {
  const scores = taggerTask.score(network.predict(backend, toyTreebank("unseen", 30)));
  expect(scores).toMatchObject({ tagAccuracy: 1, person: { f1: 1 } });
});

test.each(["Ann saw a saw as Rome left .", "ann saw a saw as rome left ."])("it tags %j", (text) => {
  const [{ pos, person }] = network.tag(backend, [text.split(" ")]);
  expect(pos.join(" ")).toBe("NNP VBD DT NN IN NNP VBD .");
  expect(person.map(Number).join("")).toBe("10000000");
});

test("every token of any sentence is tagged, in a batch as alone", () => {
  const taggings = network.tag(backend, ODD_SENTENCES);
  expect(taggings.map(({ pos, person }) => [pos.length, person.length])).toEqual(
    ODD_SENTENCES.map(({ length }) => [length, length]),
  );
  expect(taggings).toEqual(ODD_SENTENCES.flatMap((one) => network.tag(backend, [one])));
});

test("a vectors file fills the room left in the vocabulary, and must have the right width", async () => {
  const pack = (width: number) =>
    taggerTask.pack(
      streamOf(partial),
      { ...config, vocabularySize: set.vocabularies.words.length + 1 },
      {
        skips: {},
        async readVectors(keep) {
          const words = ["Dog", "dog", "eel", "cat"].filter(keep);
          return { width, vectors: new Map(words.map((word) => [word, new Float32Array(width)])) };
        },
      },
    );
  const { vocabularies, vectors } = await pack(config.wordDim);
  expect(vocabularies.words).toEqual([...set.vocabularies.words, "dog"]);
  expect([...(vectors?.vectors.keys() ?? [])]).toEqual(["dog", "cat"]);
  await expect(pack(3)).rejects.toMatchObject({ code: "VECTORS_WIDTH" });
});

test("each layer is scored only where the data has it", () => {
  const gold = exampleOf("(S (NNP Ann) (VBD saw) (NNP Rome) (. .))");
  const tagging = { pos: ["NNP", "NN", "NNP", "."], person: [true, false, true, false] };
  const [tags, names] = ["people", "pos"].map((layer) =>
    toTaggerPrediction({ ...gold, [layer]: undefined }, tagging),
  );
  expect(scoreTagger([tags])).toEqual({ examples: 1, tokens: 4, tagAccuracy: 0.75, person: null });
  expect(scoreTagger([names])).toMatchObject({
    tagAccuracy: null,
    person: { precision: 0.5, recall: 1, f1: 2 / 3 },
  });
});
