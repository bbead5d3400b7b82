import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { faultOf, toyAnnotator, toyTokenizer } from "./cloze.fixture.ts";
import { type MineOptions, type MineSummary, mineClozeExamples } from "./mine.ts";
import { LAMBADA_MINING, lambadaMiner } from "./mine-lambada.ts";
import { prepareClozeExamples } from "./prepare.ts";

const tools = { annotator: toyAnnotator, tokenize: toyTokenizer };
const miner = lambadaMiner(toyAnnotator, { ...LAMBADA_MINING, blanks: ["final"] });
const mine = (paths: string[], more: Partial<MineOptions> = {}, summary?: MineSummary) =>
  mineClozeExamples(paths, { ...tools, miner, edition: "toy", seed: 1, ...more }, summary);

/** Ten tokens a sentence, so every sentence after the fifth gives one example. */
const book = (examples: number): string => "then bob ran up the hill to meet ann .\n".repeat(examples + 5);

test("a mined example is annotated as the same passage is when prepared", async () => {
  const [{ tokens, answer, annotation }] = await collect(mine([scratch({ "a.txt": book(1) })]));
  const folder = scratch({ "a.txt": [...tokens, answer].join(" ") });
  const [prepared] = await collect(prepareClozeExamples("lambada", [folder], tools));
  expect([prepared.tokens, prepared.annotation]).toEqual([tokens, annotation]);
  expect(annotation?.pos).toHaveLength(58);
});

test("a limit takes a seeded sample from all the books, in their order", async () => {
  const paths = [scratch({ "a.txt": book(400), "b.txt": book(400), "c.txt": book(400) })];
  const ids = async (more: Partial<MineOptions>) => (await collect(mine(paths, more))).map(({ id }) => id);
  const [all, some] = [await ids({}), await ids({ limit: 300 })];
  expect([all.length, some.length]).toEqual([1200, 300]);
  expect(all.filter((id) => some.includes(id))).toEqual(some);
  for (const name of "abc") expect(some.filter((id) => id.startsWith(name)).length).toBeGreaterThan(75);
  expect(await ids({ limit: 300 })).toEqual(some);
  expect(await ids({ limit: 300, seed: 2 })).not.toEqual(some);
  expect(await ids({ limit: 5000 })).toEqual(all);
});

test("books of the same name get ids of their own", async () => {
  const examples = await collect(mine([scratch({ "a.txt": book(1) }), scratch({ "a.txt": book(1) })]));
  expect(examples.map(({ id }) => id)).toEqual(["a:6:9", "a (2):6:9"]);
});

test("a corpus's folder is mined without its benchmark files", async () => {
  const heldOut = [
    "lambada_development_plain_text.txt",
    "valid.txt.ner",
    "cbt_test.txt",
    "cbtest_NE_train.txt",
  ];
  const books = ["The Test.txt", "cbt_train.txt"];
  const folder = scratch(
    Object.fromEntries([...heldOut, ...books, "README.txt"].map((name) => [name, book(1)])),
  );
  const summary: MineSummary = { files: 0, tokens: 0, blanks: {}, skipped: {} };
  expect((await collect(mine([folder], {}, summary))).map(({ document }) => document)).toEqual([
    "The Test",
    "cbt_train",
  ]);
  expect(summary).toMatchObject({ files: 2, tokens: 120, blanks: { final: 2 } });
  expect(Object.values(summary.skipped).map(({ count }) => count)).toEqual([1, 4]);
});

test.each(["", "too short ."])("mining nothing is an error: %j", async (text) => {
  const file = join(scratch({ "a.txt": text }), "a.txt");
  expect(await faultOf(mine([file]))).toMatchObject({ code: "NOTHING_MINED", file });
});

test("an archive is mined, but one inside another must be unpacked", async () => {
  const cwd = scratch({ "a.txt": book(2) });
  execFileSync("tar", ["cf", "novels.tar", "a.txt"], { cwd });
  execFileSync("tar", ["czf", "all.tar.gz", "novels.tar"], { cwd });
  expect(await collect(mine([join(cwd, "novels.tar")]))).toHaveLength(2);
  expect(await faultOf(mine([join(cwd, "all.tar.gz")]))).toMatchObject({ code: "ARCHIVE_IN_ARCHIVE" });
});

test.each(["novels", "books"])("each row of the Hub's Parquet of %s is a book", async (name) => {
  const bytes = readFileSync(new URL(`../formats/fixtures/${name}.parquet`, import.meta.url));
  const held = ["validation-00000-of-00001.parquet", "NE/train-00000-of-00001.parquet"];
  const folder = scratch(Object.fromEntries(["train-0.parquet", ...held].map((file) => [file, bytes])));
  const plain = scratch({ "train-0/1.txt": book(1), "train-0/2.txt": book(2) });
  const examples = await collect(mine([folder]));
  expect(examples).toHaveLength(3);
  expect(examples).toEqual(await collect(mine([plain])));
});
