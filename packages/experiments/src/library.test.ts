import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { analyseLibrary } from "./library.ts";

const FILES = { "a.txt": '"Go," said Ann.', "more/a.md": '"No," said Tom.', "bad.epub": "PK\x03\x04" };

function library(files = FILES) {
  const folder = scratch(files);
  const texts = Object.keys(FILES).map((name) => ({ name, file: join(folder, name) }));
  return { folder, texts, out: join(folder, "out") };
}

test("writes a result a file, goes on past a bad one, and redoes only what has changed", async () => {
  const options = library();
  const read = (name) => JSON.parse(readFileSync(join(options.out, `${name}.json`), "utf8"));
  const failed = [{ file: options.texts[2].file, error: expect.stringContaining("BOOK_DAMAGED") }];
  expect(await analyseLibrary(options)).toMatchObject({ analysed: 2, skipped: 0, failed });
  expect(read("more/a.md")).toMatchObject({ file: "more/a.md", quotes: [{ speaker: "Tom" }] });
  writeFileSync(options.texts[0].file, '"Go," said Eve.');
  expect(await analyseLibrary(options)).toMatchObject({ analysed: 1, skipped: 1 });
  expect(read("a.txt").quotes[0].speaker).toBe("Eve");
  expect(await analyseLibrary({ ...options, cast: [{ name: "Eve" }] })).toMatchObject({
    analysed: 2,
    skipped: 0,
  });
});

/** One text, analysed once. `again` runs on it, or on another of the same name. */
async function analysed() {
  const folder = scratch({
    "A/x.txt": '"Go," said Ann.',
    "B/x.txt": '"No," said Tom.',
    "C/x.txt": '"Go," said Ann.',
  });
  const [out, result] = [join(folder, "out"), join(folder, "out/x.txt.json")];
  const again = (shelf = "A", options = {}) =>
    analyseLibrary({ texts: [{ name: "x.txt", file: join(folder, shelf, "x.txt") }], out, ...options });
  await again();
  const read = () => readFileSync(result, "utf8");
  return { again, read, first: read(), write: (text) => writeFileSync(result, text) };
}

const refusal = (cause) => ({ analysed: 0, failed: [{ error: expect.stringContaining(cause) }] });
const olderRelease = (text) => text.replace(/"release":"\w+"/, '"release":"older"');

test("another library's text of the same name replaces nothing, and the same text may move", async () => {
  const { again, read, first } = await analysed();
  expect(await again("B")).toMatchObject(refusal("the result of another text"));
  expect(read()).toBe(first);
  expect(await again("C")).toMatchObject({ skipped: 1 });
  expect(await again("C", { anaphors: false })).toMatchObject({ analysed: 1 });
});

test("a result that is cut short, or is from another release, is made again", async () => {
  const { again, read, first, write } = await analysed();
  const unstamped = JSON.stringify({ ...JSON.parse(first), stamp: undefined });
  for (const text of [first.slice(0, -9), first.slice(0, 12), "", olderRelease(first), unstamped]) {
    write(text);
    expect(await again()).toMatchObject({ analysed: 1, failed: [] });
    expect(read()).toBe(first);
  }
  write(unstamped);
  expect(await again("B")).toMatchObject(refusal("may be the result of another text"));
});

test("a result that the user has edited is kept", async () => {
  const { again, read, first, write } = await analysed();
  write(first.replace('"speaker":"Ann"', '"speaker":"Eve"'));
  expect(await again()).toMatchObject({ skipped: 1 });
  write(olderRelease(read()));
  expect(await again()).toMatchObject(refusal("has been edited"));
  expect(read()).toContain("Eve");
});

test("replaces no file that is not a result, and refuses two texts with one name", async () => {
  const options = library({ ...FILES, "out/a.txt.json": '{"mine": true}' });
  const texts = options.texts.slice(0, 1);
  expect((await analyseLibrary({ ...options, texts })).failed[0].error).toContain("OUTPUT_EXISTS");
  expect(readFileSync(join(options.out, "a.txt.json"), "utf8")).toBe('{"mine": true}');
  await expect(
    analyseLibrary({ ...options, texts: [...texts, { name: "A.txt", file: "b/A.txt" }] }),
  ).rejects.toThrow("same name");
});
