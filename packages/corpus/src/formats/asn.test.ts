import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { marked, positives, STORY, testSet, tree } from "../anaphora/anaphora.fixture.ts";
import { lookUpTrees } from "../anaphora/fit-tree.ts";
import { asnEntry } from "../anaphora/samples.fixture.ts";
import { readAsn } from "./asn.ts";

const trees = lookUpTrees(STORY.map(tree));
const read = async (text: string, nouns?: string[]) =>
  testSet(
    await collect(readAsn([scratch({ "a.json": text })], { setting: "oracle", trees, nouns, skipped: {} })),
  );

test("the anaphor's sentence comes from the text, and candidates from the antecedent's sentence", async () => {
  const [example] = await read(asnEntry());
  expect(marked(example)).toBe(`" mr. lee did n't mention [this *fact] . "`);
  expect(positives(example)).toEqual(["that the dam leaked", "the dam leaked", "the dam"]);
  expect(example).toMatchObject({ id: "fact:7", document: "Floods {again}", shellNoun: "fact" });
});

test("objects may be concatenated or in an array, and chosen by noun", async () => {
  const entries = [asnEntry(), asnEntry({ anaphor: "issue", text: "This issue remains." })];
  expect(await read(`[${entries.join(",")}]`)).toEqual(await read(entries.join("")));
  expect((await read(entries.join(""), ["issue"])).map(marked)).toEqual(["[this *issue] remains ."]);
});

test.each([
  [{ antecedent2: "said: that:0.5" }, ["the dam leaked", "said : that"]],
  [{ antecedent1: "the dam:0.2" }, ["the dam"]],
  [{ antecedent1: "EMPTYEMPTY:0.9" }, ["farmers said"]],
])("the antecedents with %j", async (fields, expected) => {
  expect((await read(asnEntry(fields)))[0].antecedents).toEqual(expected);
});

test.each([
  [{ text: "Nothing here." }, "the anaphor is not in its text"],
  [{ antecedent1: "it snowed:1" }, "the antecedent is not in its sentence"],
  [{ antecedent1: "EMPTYEMPTY", antecedent2: "EMPTYEMPTY" }, "no antecedent is marked"],
  [{ sentence: "So the dam leaked." }, "no tree for a sentence"],
])("with %j the instance is kept as unusable", async (fields, reason) => {
  const examples = await read(asnEntry() + asnEntry({ id: 8, ...fields }));
  expect(examples.map(({ unusable }) => unusable)).toEqual([undefined, reason]);
});

test("entries may repeat an id, or lack a title", async () => {
  const examples = await read(asnEntry() + asnEntry({ title: null }));
  expect(examples.map(({ id }) => id)).toEqual(["fact:7", "fact:7#2"]);
});

test("the public file's placeholder is explained", async () => {
  await expect(read(asnEntry({ text: "see the corpus" }))).rejects.toThrow(
    /ASN_TEXT_MISSING.*New York Times/s,
  );
});

test.each([
  asnEntry().slice(0, -1),
  asnEntry({ antecedent1: "no number" }),
  asnEntry({ sentence: 3 }),
  "id,title",
])("broken object %# is named with its line", async (text) => {
  await expect(read(`\n${text}`)).rejects.toMatchObject({ fault: { code: "ASN_INVALID", line: 2 } });
});

test("news text is split as in the Penn Treebank, and stays so", async () => {
  const antecedentOf = async (text: string) =>
    (await read(asnEntry({ antecedent1: `${text}:1` })))[0].antecedents[0];
  const tokens = await antecedentOf("``O'Neil's well-known U.S. firm can't pay $1,500.50 (yet)--ever.''");
  expect(tokens).toBe(`" o'neil 's well-known u.s. firm ca n't pay $ 1,500.50 ( yet ) -- ever . "`);
  expect(await antecedentOf(tokens)).toBe(tokens);
});
