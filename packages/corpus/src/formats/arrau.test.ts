import { join } from "node:path";
import { collect, realDataTest, scratch } from "@referent/testing";
import type { TreeSource } from "@referent/text";
import { expect, test } from "vitest";
import { marked, positives, STORY, testSet, tree } from "../anaphora/anaphora.fixture.ts";
import { lookUpTrees } from "../anaphora/fit-tree.ts";
import { ARRAU, ARRAU_SENTENCES, markables } from "../anaphora/samples.fixture.ts";
import { readArrau } from "./arrau.ts";

const read = async (path: string, trees?: TreeSource) =>
  testSet(await collect(readArrau([path], { setting: "oracle", trees, skipped: {} })));

/** The sample, with the first `from` of each file replaced, saved with one byte a character. */
const changed = (from: string, to: string): string =>
  scratch(
    Object.fromEntries(
      Object.entries(ARRAU).map(([name, text]) => [name, Buffer.from(text.replace(from, to), "latin1")]),
    ),
  );

test("abstract and plan markables are anaphors, and each unit is an antecedent", async () => {
  const phrases = { "markables/flood_phrase_level.xml": ARRAU["markables/flood_coref_level.xml"] };
  const examples = await read(scratch({ ...ARRAU, ...phrases }));
  expect(examples.map(({ id, anaphorType, antecedents }) => [id, anaphorType, antecedents])).toEqual([
    ["flood:markable_1", "pronominal", ["the dam leaked", "the river rose fast"]],
    ["flood:markable_2", "nominal", ["the river rose fast"]],
  ]);
  expect(marked(examples[1])).toBe("[the *mayor] left town .");
  expect(positives(examples[0])).toEqual([
    "the river rose fast .",
    "that the dam leaked",
    "the dam leaked",
    "the dam",
  ]);
});

test("MacRoman is decoded, and a tree may be tokenised unlike the words", async () => {
  expect((await read(changed("mayor", "caf\x8e")))[1].tokens[1]).toBe("café");
  expect(positives((await read(changed("(NN river)", "(NN ri) (NN ver)")))[1])).toEqual([
    "the river rose fast .",
  ]);
});

test.each([
  ["word_12..word_14", "word_12..word_99", "a span lies outside the text"],
  ["unit:markable_1", "unit:markable_77", "a span lies outside the text"],
  ['span="word_27"', 'span="word_270"', "a span lies outside the text"],
  ["(VBD leaked)", "(VBD leaked", "an unbalanced tree"],
  ["(NNS Farmers)", "(NNS Meteorologists) (RB everywhere)", "a tree does not match its sentence"],
])("with %s as %s the instance is kept as unusable", async (from, to, reason) => {
  expect((await read(changed(from, to))).map(({ unusable }) => unusable)).toEqual([reason, undefined]);
});

test("a project file names one document, and given trees stand in for the parse level", async () => {
  const { "markables/flood_parse_level.xml": _, ...rest } = ARRAU;
  const sentences = markables(...ARRAU_SENTENCES);
  const folder = scratch({
    ...rest,
    "flood.mmax": "",
    "markables/flood_sentence_level.xml": sentences,
    "other_words.xml": "<",
  });
  const project = join(folder, "flood.mmax");
  expect(await read(project, lookUpTrees(STORY.map(tree)))).toEqual(await read(scratch(ARRAU)));
  await expect(read(project)).rejects.toMatchObject({ code: "ARRAU_LEVEL_MISSING" });
});

test("broken XML is named with its line", async () => {
  await expect(read(changed("came</word>", "came</wrod>"))).rejects.toMatchObject({
    fault: { code: "MMAX_INVALID", line: 5 },
  });
});

realDataTest(
  "GNOME has 73 anaphors, 59 of them with a positive candidate",
  "arrau/gnome",
  async (folder: string) => {
    const examples = await read(folder);
    expect(examples.filter(({ unusable }) => !unusable)).toHaveLength(73);
    expect(examples.filter((example) => positives(example).length > 0)).toHaveLength(59);
  },
);
