import { collect, scratch } from "@referent/testing";
import { readProse } from "@referent/text";
import { expect, test } from "vitest";
import { minePassages } from "./passages.ts";

const mine = (files, options = {}) =>
  collect(minePassages([scratch(files)], { from: "books", skipped: {}, ...options }));
const BOOK = Array.from(
  { length: 40 },
  (_, i) => `Day ${i} came. ${"Ida lit the lamp. ".repeat(20).trim()}`,
).join("\n\n");

test("a book is cut between paragraphs, and each word is in one passage", async () => {
  const passages = await mine({ "lamp.txt": BOOK });
  const startOf = ({ id }) => Number(id.split(":")[1]);
  const texts = passages.sort((a, b) => startOf(a) - startOf(b)).map(({ text }) => text);
  expect(texts.join("\n\n")).toBe(BOOK);
  expect(Math.max(...texts.map((text) => readProse(text).tokens.length))).toBeLessThanOrEqual(1020);
  expect(new Set(passages.map(({ document }) => document))).toEqual(new Set(["lamp"]));
});

test("the seed draws the passages, and a text can be left out by name", async () => {
  const files = { "lamp.txt": BOOK, "valid.txt": BOOK };
  const ids = async (seed) =>
    (await mine(files, { passages: 2, seed, except: ["valid"] })).map(({ id }) => id);
  expect(await ids(1)).toEqual([expect.stringMatching(/^lamp/), expect.stringMatching(/^lamp/)]);
  expect(await ids(2)).not.toEqual(await ids(1));
  await expect(mine(files, { except: ["vlaid"] })).rejects.toThrow(/no document's id holds "vlaid"/);
  await expect(mine({ "short.txt": "Ida sat." })).rejects.toThrow(/a text of under 30 tokens/);
});

test("trees are written as somebody would type them", async () => {
  const words = "`` Ida 's well - worn lamp -LRB- $ 5 -RRB- is n't lit , '' he said .".split(" ");
  const tree = `(S ${words.map((word) => `(NN ${word})`).join(" ")})\n`;
  const [{ text }] = await mine({ "a.mrg": tree.repeat(2) }, { from: "trees" });
  expect(text.split("\n\n")).toEqual(Array(2).fill(`"Ida's well-worn lamp ($5) isn't lit," he said.`));
});
