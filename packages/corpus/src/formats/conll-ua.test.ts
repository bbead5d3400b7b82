import { collect, realDataTest, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { marked, positives, STORY, testSet, tree } from "../anaphora/anaphora.fixture.ts";
import { lookUpTrees } from "../anaphora/fit-tree.ts";
import { sentencesToParse } from "../anaphora/prepare.ts";
import { CONLL_UA, conllUa } from "../anaphora/samples.fixture.ts";
import { readConllUa } from "./conll-ua.ts";

const options = { setting: "window" as const, trees: lookUpTrees(STORY.map(tree)), skipped: {} };
const read = async (text: string) =>
  testSet(await collect(readConllUa([scratch({ "a.CONLLUA": text })], options)));

test("padded columns and running ids are read, in each document of a file", async () => {
  const examples = await read(`${CONLL_UA}\n${CONLL_UA.replace("= flood", "= again")}`);
  expect(examples.map(({ id }) => id)).toEqual(["flood:markable_9", "again:markable_9"]);
  expect(marked(examples[1])).toBe("when schools shut early , sadly [*this] angered many parents .");
  expect(positives(examples[1])).toEqual(["that the dam leaked", "the dam leaked", "the dam"]);
});

test("nested, split and missing antecedents, and the head from Min", async () => {
  const examples = await read(
    conllUa({
      4: "(EntityID=2-DD|MarkableID=dd_markable_1|ElementOf=1-DD@(EntityID=3-DD|MarkableID=dd_markable_2|ElementOf=1-DD",
      5: ")",
      7: ")",
      16: "(EntityID=1-DD|MarkableID=dd_markable_3|Min=17,17|SemType=do",
      18: ")",
      27: "(EntityID=9-DD|MarkableID=markable_4)",
    }),
  );
  expect([marked(examples[0]), examples[0].antecedents]).toEqual([
    "[the *mayor left] town .",
    ["the river rose fast", "the river"],
  ]);
  expect(examples[1].unusable).toBe("no antecedent is marked");
});

test.each([
  [conllUa({ 2: ")" }), 4],
  [conllUa({ 2: "(EntityID=1-DD|MarkableID=dd_markable_1" }), 4],
  [conllUa({ 2: "(Min=2)" }), 4],
  [CONLL_UA.replace("DISCOURSE_DEIXIS", "BRIDGING"), 1],
])("broken file %# is named with its line", async (text, line) => {
  await expect(read(text)).rejects.toMatchObject({ fault: { code: "CONLLU_INVALID", line } });
});

test("only the sentences that are needed and lack a tree are listed for parsing", async () => {
  const trees = lookUpTrees([tree(STORY[2])]);
  expect(
    await sentencesToParse(readConllUa, [scratch({ "a.conllua": CONLL_UA })], { ...options, trees }),
  ).toEqual([1, 3, 4].map((i) => tree(STORY[i]).tokens.join(" ")));
});

const WITHOUT_LAST = CONLL_UA.replace(/_$/gm, "");

test.each([
  ["blank", WITHOUT_LAST],
  ["blank on some rows", CONLL_UA.replace(/_ {2}_$/gm, "_")],
  ["blank, between tabs", WITHOUT_LAST.replace(/^\d.*/gm, (row) => row.replace(/ +/g, "\t"))],
])("the last column may be %s", async (_, text) => {
  expect(text).not.toBe(CONLL_UA);
  expect(await read(text)).toEqual(await read(CONLL_UA));
});

test("a row that lacks two columns is refused", async () => {
  const text = CONLL_UA.replace(/_ {2}_$/m, "");
  await expect(read(text)).rejects.toMatchObject({ fault: { code: "CONLLU_INVALID", line: 3 } });
});

realDataTest("the three CODI-CRAC files hold 335 anaphors", "codi-crac", async (folder: string) => {
  expect(await collect(readConllUa([folder], options))).toHaveLength(335);
});
