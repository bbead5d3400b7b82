import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "@referent/common/node";
import { referent, scratch } from "@referent/testing";
import { beforeAll, expect, test } from "vitest";

const data = join(scratch(), "sample");
const generate = (folder: string) => referent(["sample", "--out", folder]);

beforeAll(() => expect(generate(data).status).toBe(0));

test("a second run writes the same bytes, and another folder's files are left alone", async () => {
  const again = scratch();
  expect(generate(again).status).toBe(0);
  expect(await fingerprint(again)).toBe(await fingerprint(data));
  const other = scratch({ "SOURCES.md": "mine" });
  expect(generate(other)).toMatchObject({ status: 2, stderr: expect.stringContaining("OUTPUT_EXISTS") });
  expect(readdirSync(other)).toEqual(["SOURCES.md"]);
});

test.each([
  ["prepare", "lambada", "lambada/lambada_development_plain_text.txt", 300],
  ["prepare", "cbt", "cbt/cbtest_NE_valid_2000ex.txt", 100],
  ["prepare", "gum", "gum/dev", 96],
  ["mine", "shell-nouns", "treebanks/sample/sample-01.tree", 72],
])("%s %s finds every example in %s", (verb, format, path, count) => {
  const out = join(scratch(), "examples.jsonl");
  expect(referent([verb, format, join(data, path), "--out", out]).status).toBe(0);
  expect(readFileSync(out, "utf8").trim().split("\n")).toHaveLength(count);
});
