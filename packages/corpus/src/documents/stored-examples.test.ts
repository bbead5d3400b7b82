import { readFileSync } from "node:fs";
import { join } from "node:path";
import { collect } from "@referent/testing";
import { expect, test } from "vitest";
import { readDocumentExamples } from "./read-examples.ts";

// Release 0.1.0 wrote it, from a model-written file in each of its six corpus formats. Never make it again.
const stored = join(import.meta.dirname, "fixtures/documents-v1.jsonl");

test("document examples of format version 1 open with every field", async () => {
  const lines = readFileSync(stored, "utf8").trimEnd().split("\n");
  const written = lines.map((line) => ({ ...JSON.parse(line), formatVersion: expect.any(Number) }));
  expect(written).toHaveLength(6);
  expect(await collect(readDocumentExamples(stored))).toMatchObject(written);
});
