import { join } from "node:path";
import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { marked, positives, testSet, tree } from "../anaphora/anaphora.fixture.ts";
import { lookUpTrees } from "../anaphora/fit-tree.ts";
import { CSN, CSN_TREES, csnEntry } from "../anaphora/samples.fixture.ts";
import { readCsn } from "./csn.ts";

const trees = lookUpTrees([tree(CSN_TREES)]);
const read = async (path: string, nouns?: string[]) =>
  testSet(await collect(readCsn([path], { setting: "oracle", trees, nouns, skipped: {} })));

test("the noun nearest before the content is rewritten, and the complementiser goes with the clause", async () => {
  const [example] = await read(scratch({ "FACT.txt": CSN, "README.txt": "About this corpus" }));
  expect(marked(example)).toBe("in fact , [this *fact] angered many parents in town .");
  expect(positives(example)).toEqual(["that prices rose", "prices rose", "prices", "rose"]);
  expect(example).toMatchObject({
    id: "fact:1",
    shellNoun: "fact",
    anaphorType: "nominal",
    previousSentenceRight: null,
  });
});

test("a no-break space parts tokens as a space does", async () => {
  const pasted = await read(scratch({ "FACT.txt": CSN.replace("prices rose", "prices\u00a0rose") }));
  expect(pasted).toEqual(await read(scratch({ "FACT.txt": CSN })));
});

test("what cannot be used is kept, with its reason and its noun", async () => {
  const entries = [
    csnEntry("It is a fact that it rained .", "it snowed"),
    csnEntry("That it rained is a fact .", "That it rained"),
    csnEntry("It is a fact that it rained .", "it rained"),
  ];
  const examples = await read(scratch({ "FACT.txt": entries.join("") }));
  expect(
    examples.map(({ unusable, shellNoun, anaphorType, document }) => [
      unusable,
      shellNoun,
      anaphorType,
      document,
    ]),
  ).toEqual([
    ["the content is not in its sentence", "fact", "nominal", "fact:1"],
    ["no shell noun stands before the content", "fact", "nominal", "fact:2"],
    ["no tree for a sentence", "fact", "nominal", "fact:1"],
  ]);
});

test("nouns choose files by name, or entries where the name says nothing", async () => {
  const issue = csnEntry("The issue is whether it rained .", "whether it rained");
  const folder = scratch({ "FACT.txt": CSN, "ISSUE.txt": issue, "all.txt": CSN + issue });
  expect((await read(folder, ["issue"])).map(({ id }) => id)).toEqual(["issue:1"]);
  expect((await read(join(folder, "all.txt"), ["issue"])).map(({ id }) => id)).toEqual(["all:2"]);
});

test.each([
  [`${CSN}SENTENCE: A fact .\n`, 4],
  [`${CSN}SENTENCE: A fact .\n---\n${CSN}`, 6],
  ["CONTENT: it rained\n", 1],
])("broken file %# is named with its line", async (text, line) => {
  await expect(read(scratch({ "FACT.txt": text }))).rejects.toMatchObject({
    fault: { code: "CSN_INVALID", line },
  });
});
