// A real encoder, by its name on the hub. The first run downloads 90 MB.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { nativeBackend } from "@referent/backend-cpu/node";
import { freshWeights, parameterStore, read, withTape } from "@referent/engine";
import { addEncoder } from "@referent/models";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { tinySettings } from "../../../models/src/encoder/tiny.fixture.ts";
import { annotate } from "../index.ts";
import { evaluate } from "../research/evaluate.ts";
import { train } from "../research/train.ts";
import { openEncoder } from "./open-encoder.ts";

const name = "sentence-transformers/all-MiniLM-L6-v2";

/** From Python's transformers, for "Ida's café didn't reopen.": the ids, and the first column of their states. */
const IDS = [16096, 1005, 1055, 7668, 2134, 1005, 1056, 2128, 26915, 1012];
const STATES = [-0.34095, 0.1446, 0.27972, 0.53246, 0.73902, 0.1453, 0.90488, 0.08709, 0.6484, 0.20995];

test.each([
  ["float32", 1e-3],
  ["bfloat16", 0.03],
  ["int8", 0.1],
])("in %s, MiniLM gives Python's ids, and its states within %d", async (precision, tolerance) => {
  const settings = tinySettings({ name, precision, frozenLayers: 3 });
  const [pretrained, backend] = [await openEncoder(settings), nativeBackend()];
  const attached = (form) => ({ form, spaceBefore: false });
  const { ids } = pretrained.tokeniser.split([
    "Ida",
    attached("'s"),
    "café",
    "did",
    attached("n't"),
    "reopen",
    attached("."),
  ]);
  expect([...ids]).toEqual(IDS);
  const encoder = addEncoder(parameterStore(backend, freshWeights(1)), pretrained, settings);
  const states = withTape(backend, "infer", (tape) => read(encoder.pieces(tape, [ids])));
  backend.close();
  expect(Math.max(...STATES.map((value, i) => Math.abs(value - states[i * encoder.width])))).toBeLessThan(
    tolerance,
  );
});

/** Model-written. Only a word's meaning tells its tag, so a tagger must know words that it was not trained on. */
function sentences(animals, cities) {
  const file = join(scratch(), "sentences.jsonl");
  const lines = Object.entries({ NN: animals, NNP: cities }).flatMap(([tag, words]) =>
    words.split(" ").map((id) => ({ formatVersion: 1, kind: "sentence", id, tokens: [id], pos: [tag] })),
  );
  writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return file;
}

test("a tagger that is fine-tuned on MiniLM tags words that it never met", async () => {
  const known = sentences(
    "dog cat horse cow sheep goat tiger wolf mouse duck",
    "paris rome berlin madrid oslo cairo tokyo lima dublin vienna",
  );
  const unknown = sentences("rabbit pig fox deer monkey", "london athens moscow lisbon prague");
  const out = join(scratch(), "run");
  const small = { wordDim: 2, affixDim: 2, shapeDim: 2, layers: 1, lstmUnits: 16, dropout: 0 };
  const set = {
    ...small,
    encoder: { name, frozenLayers: 4 },
    epochs: 3,
    batchTokens: 4,
    validationsPerEpoch: 1,
    learningRates: { encoder: 3e-4 },
  };
  await train({ config: "tagger/default", set, train: known, valid: known, out, threads: 1, onNotice() {} });
  expect(await evaluate({ model: out, examples: unknown, threads: 1 })).toMatchObject({ tagAccuracy: 1 });
  expect((await annotate("warsaw", { model: out })).sentences[0].tokens[0].pos).toBe("NNP");
});
