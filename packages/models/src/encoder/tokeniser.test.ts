import { readDocument } from "@referent/text";
import { expect, test } from "vitest";
import { wordsOf } from "./pretrained.ts";
import { tinyEncoder } from "./tiny.fixture.ts";
import { parseTokeniser } from "./tokeniser.ts";

const wordPiece = tinyEncoder().tokeniser;

const merges = ["Ġ d", "o n", "Ġd on", "' t"];
const pieces = [
  "<s>",
  "</s>",
  "<unk>",
  "<mask>",
  ..."ĠIdont'.Ã©",
  ...merges.map((pair) => pair.replace(" ", "")),
];
const file = {
  added_tokens: [],
  normalizer: null,
  pre_tokenizer: { type: "ByteLevel" },
  decoder: { type: "ByteLevel" },
  model: {
    vocab: Object.fromEntries(pieces.map((piece, id) => [piece, id])),
    merges,
    continuing_subword_prefix: "",
    unk_token: null,
  },
};
const byteLevel = parseTokeniser(file, pieces.length, "test");

/** Each word's sub-words. */
function spelt(tokeniser, words) {
  const { ids, starts, ends } = tokeniser.split(words);
  return Array.from(starts, (start, i) =>
    Array.from(ids.subarray(start, ends[i]), (id) => tokeniser.spell(id).text).join("|"),
  );
}

const joined = (...forms) => forms.map((form, i) => ({ form, spaceBefore: i === 0 }));

test("sub-words are those of the running text, so two words may share one", () => {
  expect(spelt(wordPiece, ["Thé", "cats", ...joined("do", "n't", ".")])).toEqual([
    "the",
    "cat|s",
    "don",
    "don|'|t",
    ".",
  ]);
  expect(spelt(byteLevel, joined("do", "n't", "."))).toEqual(["don", "don|'t", "."]);
});

test("version 2 of the file, from Python's tokenizers 1.0, gives the same sub-words unless its pattern differs", () => {
  const saved = (pattern) => ({
    ...file,
    version: "2.0",
    pre_tokenizer: { type: "Split", pattern: { Regex: { pattern, syntax: "fancy_regex" } } },
    model: { ...file.model, type: "BPE", byte_level: true, merges: merges.map((pair) => pair.split(" ")) },
  });
  const usual = String.raw`'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+`;
  const words = ["é", ...joined("do", "n't", ".")];
  expect(parseTokeniser(saved(usual), pieces.length, "test").split(words)).toEqual(byteLevel.split(words));
  expect(() => parseTokeniser(saved("."), pieces.length, "test")).toThrow("ENCODER_UNSUPPORTED");
});

test("a word of several bytes keeps its own sub-words", () => {
  const { starts, ends } = byteLevel.split([
    { form: "é", spaceBefore: false },
    { form: ".", spaceBefore: false },
  ]);
  expect([[...starts], [...ends]]).toEqual([
    [0, 2],
    [2, 3],
  ]);
});

test("an unknown or invisible word still has a sub-word", () => {
  expect(spelt(wordPiece, [...joined("жук", "."), "\u200b", "a"])).toEqual(["", ".", "", "a"]);
});

test("text that spells a special token stays text", () => {
  expect([...wordPiece.split(["[MASK]"]).ids]).not.toContain(wordPiece.mask);
  expect([...byteLevel.split(["<mask>"]).ids]).not.toContain(byteLevel.mask);
});

test("a sub-word says whether it begins a word", () => {
  const begins = (tokeniser, word) =>
    Array.from(tokeniser.split([word]).ids, (id) => tokeniser.spell(id).startsWord);
  expect(begins(wordPiece, "cats")).toEqual([true, false]);
  expect(begins(byteLevel, "dont")).toEqual([true, false]);
});

test("a document's words know where the spaces were", () => {
  expect(wordsOf(readDocument("She  sat,\nhe said")).map(({ spaceBefore }) => spaceBefore)).toEqual([
    false,
    true,
    false,
    true,
    true,
  ]);
});
