import { readFileSync } from "node:fs";
import { join } from "node:path";
import { collect, root, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { sentenceExampleSchema } from "./example.ts";
import { readSentenceExamples } from "./read-examples.ts";

const stored = join(root, "packages/corpus/src/sentences/fixtures/sentences-v1.jsonl");
const [first] = readFileSync(stored, "utf8").split("\n");
const bracket = (start: number, end: number, label = "NP") => ({ label, start, end });

test("version 1 opens", async () => {
  expect(await collect(readSentenceExamples(stored))).toMatchObject([
    {
      pos: ["NNP", "VBD", "."],
      brackets: [bracket(0, 3, "S"), bracket(0, 1, "NP-SBJ"), bracket(1, 2, "VP")],
    },
    { tokens: ["ask", "omar"], people: [1] },
  ]);
});

test("the published JSON Schema is current", async () => {
  const schema = z.toJSONSchema(sentenceExampleSchema, { io: "input" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    join(root, "docs/schemas/sentence-example.schema.json"),
  );
});

test.each([
  ["EXAMPLE_REPEATED_ID", { id: "a:1" }],
  ["EXAMPLE_WRONG_KIND", { kind: "cloze" }],
  ["EXAMPLE_INVALID", { tokens: [] }],
  ["EXAMPLE_INVALID", { brackets: [bracket(0, 1, "S+VP")] }],
  ["EXAMPLE_BAD_ANNOTATION", { pos: ["NN"] }],
  ["EXAMPLE_BAD_ANNOTATION", { pos: undefined }],
  ["EXAMPLE_BAD_ANNOTATION", { people: [3] }],
  ["EXAMPLE_BAD_ANNOTATION", { brackets: [bracket(1, 3), bracket(0, 2)] }],
  ["EXAMPLE_BAD_ANNOTATION", { brackets: [bracket(1, 1)] }],
  ["EXAMPLE_BAD_ANNOTATION", { brackets: [bracket(2, 4)] }],
])("%s for %j", async (code, change) => {
  const second = JSON.stringify({ ...JSON.parse(first), id: "a:2", ...change });
  const file = join(scratch({ "a.jsonl": `${first}\n${second}\n` }), "a.jsonl");
  await expect(collect(readSentenceExamples(file))).rejects.toMatchObject({ fault: { code, file, line: 2 } });
});
