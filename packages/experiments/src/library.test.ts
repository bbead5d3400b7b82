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

test("replaces no file that is not a result, and refuses two texts with one name", async () => {
  const options = library({ ...FILES, "out/a.txt.json": '{"mine": true}' });
  const texts = options.texts.slice(0, 1);
  expect((await analyseLibrary({ ...options, texts })).failed[0].error).toContain("OUTPUT_EXISTS");
  expect(readFileSync(join(options.out, "a.txt.json"), "utf8")).toBe('{"mine": true}');
  await expect(
    analyseLibrary({ ...options, texts: [...texts, { name: "A.txt", file: "b/A.txt" }] }),
  ).rejects.toThrow("same name");
});
