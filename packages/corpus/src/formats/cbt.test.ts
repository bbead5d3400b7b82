import { readFileSync } from "node:fs";
import { collect } from "@referent/testing";
import { expect, test } from "vitest";
import { cbtQuestion, faultOf, taggedCbtQuestion, textSource } from "../cloze/cloze.fixture.ts";
import { readCbt } from "./cbt.ts";

const read = (text: string) => readCbt(textSource(text));

test("a question is its 21 sentences with a blank", async () => {
  const [first, second] = await collect(read(cbtQuestion() + cbtQuestion().trimEnd()));
  expect(first).toMatchObject({ blank: 141, answer: "Ann", candidates: ["Ann", "Bob", "gate"], line: 21 });
  expect(first.tokens.slice(-11).join(" ")).toBe("Ann met Bob at gate 19/2 . Then ___ left .");
  expect(second).toEqual({ ...first, line: 43 });
});

test("the tagged edition gives the same question, and tags for all but the blank", async () => {
  const [original] = await collect(read(cbtQuestion()));
  const [, { entities = {}, ...tagged }] = await collect(read(taggedCbtQuestion().repeat(2)));
  expect(tagged).toEqual({ ...original, edition: "cbt-tagged", line: 43 });
  expect(Object.keys(entities).map(Number)).toEqual(Array.from({ length: 20 }, (_, i) => 7 * i));
});

test.each([
  ["XXXXX ran\tAnn\t\t|Ann||Bob|Ann|", ["Ann", "Bob"]],
  ["XXXXX ran\tAnn\tAnn|Zed", ["Ann", "Zed"]],
  ["XXXXX ran\tAnn\t\t", undefined],
])("candidates of %j", async (query, candidates) => {
  expect((await collect(read(cbtQuestion(query))))[0].candidates).toEqual(candidates);
});

test.each([
  ["FILE_EMPTY", 1, "\n"],
  ["CBT_NO_BLANK", 21, cbtQuestion("Ann ran\tAnn\t\tAnn|Bob")],
  ["CBT_MANY_BLANKS", 21, cbtQuestion("XXXXX saw XXXXX\tAnn\t\tAnn|Bob")],
  ["CBT_NO_ANSWER", 21, cbtQuestion("XXXXX ran Ann Ann|Bob")],
  ["CBT_NO_ANSWER", 21, cbtQuestion("XXXXX ran\t\t\tAnn|Bob")],
  ["CBT_LINE_NUMBER", 5, cbtQuestion().replace(/^5 .*\n/m, "") + cbtQuestion()],
  ["CBT_LINE_NUMBER", 1, "ann rang . in came ann"],
  ["CBT_CUT_SHORT", 24, `${cbtQuestion()}1 Ann ran .\n2 So did`],
])("%s at line %i", async (code, line, text) => {
  expect(await faultOf(read(text))).toMatchObject({ code, line, file: "sample.txt" });
});

const parquet = (name: string) =>
  readCbt(textSource(readFileSync(new URL(`fixtures/${name}`, import.meta.url)), name));

test("the Hub's Parquet gives the same questions, from every row group", async () => {
  const [original] = await collect(read(cbtQuestion()));
  const edition = "cbt-original-parquet";
  expect(await collect(parquet("cbt.parquet"))).toEqual(
    [1, 2].map((line) => ({ ...original, edition, line })),
  );
});

test("Parquet of another corpus is refused with its columns", async () => {
  expect((await faultOf(parquet("lambada.parquet")))?.cause).toMatch(
    /no list of texts in a "sentences" column/,
  );
});
