import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { UsageError } from "../errors.ts";
import { discardUnfinishedWrites, writeAtomic, writeJson, writeJsonLines } from "./write.ts";

function* interrupted(by: () => void): Generator<string> {
  yield "first half, ";
  by();
  yield "second half";
}

test("writes whole files, making their folders", async () => {
  const folder = join(scratch(), "new folder");
  await writeAtomic(join(folder, "a.txt"), ["one ", Buffer.from("two")]);
  await writeJson(join(folder, "b.json"), { b: 1 });
  expect(readdirSync(folder)).toEqual(["a.txt", "b.json"]);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("one two");
  expect(readFileSync(join(folder, "b.json"), "utf8")).toBe('{\n  "b": 1\n}\n');
});

test("a name as long as the file system allows can be written", async () => {
  const file = join(scratch(), "a".repeat(255));
  await writeAtomic(file, "text");
  expect(readFileSync(file, "utf8")).toBe("text");
});

test("replaces a file only when told to", async () => {
  const file = join(scratch({ "a.txt": "old" }), "a.txt");
  await expect(writeAtomic(file, "new")).rejects.toBeInstanceOf(UsageError);
  expect(readFileSync(file, "utf8")).toBe("old");
  await writeAtomic(file, "new", { overwrite: true });
  expect(readFileSync(file, "utf8")).toBe("new");
});

test("a failure midway leaves the old file, and no draft", async () => {
  const folder = scratch({ "a.txt": "old" });
  const failing = interrupted(() => {
    throw new Error("the source broke");
  });
  await expect(writeAtomic(join(folder, "a.txt"), failing, { overwrite: true })).rejects.toThrow("broke");
  expect(readdirSync(folder)).toEqual(["a.txt"]);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("old");
});

test("a file that appears during the write is kept", async () => {
  const file = join(scratch(), "a.txt");
  const racing = interrupted(() => writeFileSync(file, "theirs"));
  await expect(writeAtomic(file, racing)).rejects.toMatchObject({ code: "OUTPUT_EXISTS" });
  expect(readFileSync(file, "utf8")).toBe("theirs");
});

test("an exiting process can remove its drafts", async () => {
  const folder = scratch();
  const counts: number[] = [];
  const exiting = interrupted(() => {
    counts.push(readdirSync(folder).length);
    discardUnfinishedWrites();
    counts.push(readdirSync(folder).length);
  });
  await expect(writeAtomic(join(folder, "a.txt"), exiting)).rejects.toThrow();
  expect(counts).toEqual([1, 0]);
});

test("a file in place of a folder, and the reverse, have codes", async () => {
  const folder = scratch({ "a.txt": "", "runs/b.txt": "" });
  await expect(writeAtomic(join(folder, "a.txt/b"), "")).rejects.toMatchObject({ code: "FILE_NOT_FOLDER" });
  await expect(writeAtomic(join(folder, "runs"), "", { overwrite: true })).rejects.toMatchObject({
    code: "FILE_IS_FOLDER",
  });
  expect(readdirSync(folder)).toEqual(["a.txt", "runs"]);
});

test.each(["a.jsonl", "a.jsonl.gz"])("JSON Lines longer than a chunk go whole into %s", async (name) => {
  const values = Array.from({ length: 3000 }, (_, id) => ({ id, text: "é\n".repeat(200) }));
  const file = join(scratch(), name);
  expect(await writeJsonLines(file, values)).toBe(3000);
  const text = String(name.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file));
  expect(JSON.parse(`[${text.trimEnd().replaceAll("\n", ",")}]`)).toEqual(values);
});
