// By the pretrained models. Each line of the fixture is a model-written text that a release got wrong.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chunks, rewrite } from "./index.ts";

const REPORTED = readFileSync(new URL("fixtures/failing-rewrites.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(REPORTED)("$kind", async ({ input, check: { contains = [], lacks = [] } }) => {
  const { text } = await rewrite(input);
  expect(contains.filter((words) => !text.includes(words))).toEqual([]);
  expect(lacks.filter((words) => text.includes(words))).toEqual([]);
});

test("a plain case is rewritten, in either style", async () => {
  const story = "Ida lit the lamp. Then she sat down.";
  expect((await rewrite(story)).text).toBe("Ida lit the lamp. Then Ida sat down.");
  expect((await rewrite(story, { style: "note" })).text).toBe("Ida lit the lamp. Then she [Ida] sat down.");
});

test("a note says who a quoted I is", async () => {
  const line = '"I am cold," said Ida Blom.';
  expect((await rewrite(line, { style: "note" })).text).toBe('"I [Ida Blom] am cold," said Ida Blom.');
  expect((await rewrite(line)).text).toBe(line);
});

test("a mention that the caller has settled is certain", async () => {
  const story = "Ann met Eve. She smiled.";
  for (const character of ["Ann", "Eve"]) {
    const { edits } = await rewrite(story, { threshold: 1, fixed: [{ start: 13, character }] });
    expect(edits).toMatchObject([{ replacement: character, score: 1 }]);
  }
});

test("chunks stand alone, and lead back to the source", async () => {
  const article = "Ida Blom founded the mill.\n\nShe retired in 1902. She died in 1910.";
  expect((await chunks(article, { size: 45 })).chunks).toMatchObject([
    { text: "Ida Blom founded the mill.", start: 0, end: 26, entities: ["Ida Blom"] },
    {
      text: "Ida Blom retired in 1902. She died in 1910.",
      start: 28,
      end: article.length,
      entities: ["Ida Blom"],
    },
  ]);
  expect(await chunks(" \n")).toEqual({ chunks: [] });
  await expect(chunks(article, { size: 0 })).rejects.toMatchObject({ code: "OPTION_INVALID" });
});

test("a name that somebody is called by does not spell out a later she", async () => {
  const scoreAfter = async (opening) => {
    const { edits } = await rewrite(`${opening}\n\nShe thinks I left early.`, { threshold: 0 });
    return edits.find(({ replacement }) => replacement === "Ida")?.score ?? 0;
  };
  expect(await scoreAfter("Ida just sat down.")).toBeGreaterThan(0.5);
  expect(await scoreAfter("Ida, just sit down.")).toBeLessThan(0.1);
});
