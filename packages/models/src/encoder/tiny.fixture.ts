import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@referent/common";
import { bytesInMemory, normal, openSafetensors } from "@referent/engine";
import { parseArchitecture } from "./architecture.ts";
import { encoderSettingsSchema } from "./settings.ts";
import { parseTokeniser } from "./tokeniser.ts";
import { findWeights } from "./weights.ts";

const SPECIALS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const WORDS = "the a cat dog don she he it said saw was and . , ' \" ! ?".split(" ");
const VOCABULARY = [
  ...new Set([...SPECIALS, ...WORDS, ...LETTERS, ...LETTERS.map((letter) => `##${letter}`)]),
];
const [WIDTH, INNER, LAYERS, POSITIONS] = [8, 12, 2, 512];

const CONFIG = {
  model_type: "bert",
  hidden_act: "gelu",
  vocab_size: VOCABULARY.length,
  max_position_embeddings: POSITIONS,
  num_hidden_layers: LAYERS,
  hidden_size: WIDTH,
  num_attention_heads: 2,
  intermediate_size: INNER,
};

const TOKENISER = {
  added_tokens: SPECIALS.map((content, id) => ({ id, content, special: true })),
  normalizer: { type: "BertNormalizer", clean_text: true, handle_chinese_chars: true, lowercase: true },
  pre_tokenizer: { type: "BertPreTokenizer" },
  decoder: { type: "WordPiece", prefix: "##" },
  model: {
    type: "WordPiece",
    unk_token: "[UNK]",
    continuing_subword_prefix: "##",
    vocab: Object.fromEntries(VOCABULARY.map((piece, id) => [piece, id])),
  },
};

const pair = (name, outputs, ...inputs) => [
  [`${name}.weight`, [outputs, ...inputs]],
  [`${name}.bias`, [outputs]],
];

const SHAPES = [
  ["bert.embeddings.word_embeddings.weight", [VOCABULARY.length, WIDTH]],
  ["bert.embeddings.position_embeddings.weight", [POSITIONS, WIDTH]],
  ["bert.embeddings.token_type_embeddings.weight", [2, WIDTH]],
  ...pair("bert.embeddings.LayerNorm", WIDTH),
  ...Array.from({ length: LAYERS }, (_, i) => `bert.encoder.layer.${i}`).flatMap((layer) => [
    ...["self.query", "self.key", "self.value", "output.dense"].flatMap((part) =>
      pair(`${layer}.attention.${part}`, WIDTH, WIDTH),
    ),
    ...pair(`${layer}.attention.output.LayerNorm`, WIDTH),
    ...pair(`${layer}.intermediate.dense`, INNER, WIDTH),
    ...pair(`${layer}.output.dense`, WIDTH, INNER),
    ...pair(`${layer}.output.LayerNorm`, WIDTH),
  ]),
  ...pair("cls.predictions.transform.dense", WIDTH, WIDTH),
  ...pair("cls.predictions.transform.LayerNorm", WIDTH),
  ["cls.predictions.bias", [VOCABULARY.length]],
];

function weightsFile(seed) {
  const [header, data] = [{}, []];
  let end = 0;
  for (const [name, shape] of SHAPES) {
    const noise = normal(name.includes("position") ? 0.05 : 0.3)(shape[0], shape[1] ?? 1, seeded(seed, name));
    const values = noise.map((value) => value + Number(name.endsWith("Norm.weight")));
    header[name] = { dtype: "F32", shape, data_offsets: [end, end + values.byteLength] };
    end += values.byteLength;
    data.push(Buffer.from(values.buffer));
  }
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...data]);
}

/**
 * The files of a BERT with random weights: two layers, 8 wide, with a head for masked words.
 * A stored model among the fixtures names these weights by their SHA-256, so they must stay as they are.
 */
export const tinyEncoderFiles = (seed = 1) => ({
  "config.json": Buffer.from(JSON.stringify(CONFIG, null, 2)),
  "tokenizer.json": Buffer.from(JSON.stringify(TOKENISER, null, 2)),
  "tokenizer_config.json": Buffer.from("{}"),
  "model.safetensors": weightsFile(seed),
});

/** Writes those files, and returns `folder`. */
export function writeTinyEncoder(folder, seed = 1) {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(tinyEncoderFiles(seed)))
    writeFileSync(join(folder, name), bytes);
  return folder;
}

/** The same encoder, in memory. */
export function tinyEncoder(seed = 1) {
  const architecture = parseArchitecture(CONFIG, "tiny");
  return {
    name: "tiny",
    sha256: String(seed).padStart(64, "0"),
    architecture,
    tokeniser: parseTokeniser(TOKENISER, VOCABULARY.length, "tiny"),
    weights: findWeights(openSafetensors(bytesInMemory(weightsFile(seed)), "tiny"), architecture, "tiny"),
  };
}

export const tinySettings = (settings = {}) =>
  encoderSettingsSchema.parse({ name: "tiny", adapterRank: 2, ...settings });
