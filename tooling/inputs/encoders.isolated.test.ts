// An encoder's folder: as people save it, damaged, and past the limits.
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../packages/common/src/index.ts";
import {
  freshWeights,
  parameterStore,
  read,
  referenceBackend,
  withTape,
} from "../../packages/engine/src/index.ts";
import { addEncoder } from "../../packages/models/src/encoder/network.ts";
import { readEncoder } from "../../packages/models/src/encoder/read-encoder.ts";
import {
  tinyEncoder,
  tinyEncoderFiles,
  tinySettings,
} from "../../packages/models/src/encoder/tiny.fixture.ts";
import { damaged } from "../../packages/testing/src/damage.ts";
import { scratch, trials } from "../../packages/testing/src/index.ts";
import { faultOf } from "./fault.fixture.ts";

afterEach(() => vi.restoreAllMocks());

const FILES = tinyEncoderFiles();
const [CONFIG, TOKENISER, WEIGHTS] = ["config.json", "tokenizer.json", "model.safetensors"];
const headerEnd = 8 + FILES[WEIGHTS].readUInt32LE();
const HEADER = String(FILES[WEIGHTS].subarray(8, headerEnd));

function withHeader(text) {
  const length = Buffer.from(BigUint64Array.of(BigInt(Buffer.byteLength(text))).buffer);
  return Buffer.concat([length, Buffer.from(text), FILES[WEIGHTS].subarray(headerEnd)]);
}

function statesOf(pretrained) {
  const backend = referenceBackend();
  const settings = tinySettings({ window: 4, overlap: 0, layers: 1 });
  const encoder = addEncoder(parameterStore(backend, freshWeights(1)), pretrained, settings);
  const text = pretrained.tokeniser.split(["Cats", "?"]);
  return withTape(backend, "infer", (tape) => read(encoder.logits(encoder.words(tape, [text]))));
}

const statesWith = async (files) => statesOf(await readEncoder(scratch({ ...FILES, ...files })));
const edited = (name, from, to) => ({ [name]: String(FILES[name]).replace(from, to) });

test.each([
  ["as it was written", (text) => text],
  ["with a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("an encoder's JSON %s gives the same states", async (_, save) => {
  const files = Object.fromEntries([CONFIG, TOKENISER].map((name) => [name, save(String(FILES[name]))]));
  expect(await statesWith(files)).toEqual(statesOf(tinyEncoder()));
});

test("weights named as the first BERTs were give the same states", async () => {
  const old = HEADER.replaceAll("Norm.weight", "Norm.gamma")
    .replaceAll("Norm.bias", "Norm.beta")
    .replaceAll('"bert.', '"');
  expect(await statesWith({ [WEIGHTS]: withHeader(old) })).toEqual(statesOf(tinyEncoder()));
});

test.each([
  ["ENCODER_UNSUPPORTED", '"gpt2"', edited(CONFIG, '"bert"', '"gpt2"')],
  ["ENCODER_UNSUPPORTED", "hidden_act", edited(CONFIG, '"gelu"', '"relu"')],
  ["ENCODER_UNSUPPORTED", "pre_tokenizer", edited(TOKENISER, "BertPreTokenizer", "Metaspace")],
  ["ENCODER_UNSUPPORTED", "no head", { [WEIGHTS]: withHeader(HEADER.replaceAll('"cls.', '"other.')) }],
  [
    "ENCODER_DAMAGED",
    "encoder.layer.2",
    edited(CONFIG, '"num_hidden_layers": 2', '"num_hidden_layers": 1e15'),
  ],
  ["ENCODER_DAMAGED", "word_embeddings", edited(CONFIG, '"hidden_size": 8', '"hidden_size": 1e12')],
  ["ENCODER_DAMAGED", "model.vocab", edited(TOKENISER, '"the": 5', '"the": 4000000000')],
  ["WEIGHTS_UNSUPPORTED", "F8_E5M2", { [WEIGHTS]: withHeader(HEADER.replace("F32", "F8_E5M2")) }],
  ["WEIGHTS_DAMAGED", "cut short", { [WEIGHTS]: FILES[WEIGHTS].subarray(0, -1) }],
  ["WEIGHTS_DAMAGED", "cut short", { [WEIGHTS]: "version https://git-lfs.github.com/spec/v1\n" }],
])("%s names %s", async (code, cause, files) => {
  expect(await faultOf(() => statesWith(files))).toMatchObject({
    code,
    cause: expect.stringContaining(cause),
  });
});

test("weights that are cut short while in use give an error, and not wrong states", async () => {
  const folder = scratch(FILES);
  const pretrained = await readEncoder(folder);
  truncateSync(join(folder, WEIGHTS), headerEnd);
  expect(() => statesOf(pretrained)).toThrow("ENCODER_DAMAGED");
});

test.each([
  [CONFIG, String(FILES[CONFIG]), String],
  [TOKENISER, String(FILES[TOKENISER]), String],
  [WEIGHTS, HEADER, withHeader],
])("a damaged %s gives states or a coded error that names the folder", async (name, text, toFile) => {
  const property = fc.asyncProperty(damaged(text), async (changed) => {
    const folder = scratch(FILES);
    writeFileSync(join(folder, name), toFile(changed));
    const fault = await faultOf(async () => statesOf(await readEncoder(folder)));
    if (fault) expect(fault.file, fault.cause).toContain(folder);
  });
  await fc.assert(property, trials(60));
});

test.each([
  ["wholeFile", CONFIG, (size) => String(FILES[CONFIG]).padEnd(size, "\n")],
  ["wholeFile", TOKENISER, (size) => String(FILES[TOKENISER]).padEnd(size, "\n")],
  ["line", WEIGHTS, (size) => withHeader(HEADER.padEnd(size))],
])("the %s limit admits %s at it, and refuses one past it", async (limit, name, ofSize) => {
  vi.spyOn(LIMITS[limit], "most", "get").mockReturnValue(10_000);
  await statesWith({ [name]: ofSize(10_000) });
  expect(await faultOf(() => statesWith({ [name]: ofSize(10_001) }))).toMatchObject({
    code: LIMITS[limit].code,
    file: expect.stringContaining(name),
  });
});

test("an endless word, or endless words without a space, give a bounded number of sub-words a word", () => {
  const { split } = tinyEncoder().tokeniser;
  expect(split(["a.".repeat(500_000)]).ids).toHaveLength(1000);
  expect(split(Array(20_000).fill({ form: ".", spaceBefore: false })).ends.at(-1)).toBe(20_000);
});
