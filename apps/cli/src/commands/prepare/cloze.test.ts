import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { referent, scratch } from "@referent/testing";
import { expect, test } from "vitest";

test("--keep-tags keeps a file's names under an annotator of its own, and finds their speech", () => {
  const cwd = scratch({ "valid.txt": "``/O go/O ,/O ''/O said/O table/PERSON to/O zork/PERSON\n" });
  const { json } = referent(
    ["prepare", "lambada", "valid.txt", "--keep-tags", "--out", "a.jsonl", "--json"],
    { cwd },
  );
  expect(json).toMatchObject({ examples: 1, edition: "lambada-tagged", split: "valid" });
  const { annotation } = JSON.parse(readFileSync(join(cwd, "a.jsonl"), "utf8"));
  expect(annotation).toMatchObject({
    annotator: expect.stringMatching(/^file-tags\+/),
    quotes: [{ speaker: 5 }],
  });
  expect(annotation.entities).toEqual({ 5: "PERSON" });
});

test("a malformed file is named with its line, and nothing is written", () => {
  const cwd = scratch({ "cbt.txt": "1 Ann ran .\n3 Bob sat .\n" });
  const { status, stderr } = referent(["prepare", "cbt", "cbt.txt", "--out", "a.jsonl"], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([1, ["cbt.txt"]]);
  expect(stderr).toMatch(/^error: cbt\.txt:2: .*\[CBT_LINE_NUMBER\]/);
});
