import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { collect, root, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { example, faultOf } from "./cloze.fixture.ts";
import { clozeExampleSchema } from "./example.ts";
import { readClozeExamples } from "./read-examples.ts";

const fileOf = (content: string | Buffer): string => join(scratch({ "a.jsonl": content }), "a.jsonl");
const line = (change: object = {}): string => `${JSON.stringify({ ...example, ...change })}\n`;
const annotated = (change: object): object => ({ annotation: { ...example.annotation, ...change } });

test("opens a file of format version 1", async () => {
  const file = fileURLToPath(new URL("fixtures/examples-v1.jsonl", import.meta.url));
  const stored = readFileSync(file, "utf8").trim().split("\n");
  expect(await collect(readClozeExamples(file))).toEqual(stored.map((text) => JSON.parse(text)));
});

test.each([
  ["FORMAT_TOO_NEW", "version 2", { formatVersion: 2 }],
  ["EXAMPLE_WRONG_KIND", "anaphora", { kind: "anaphora", tokens: undefined }],
  ["EXAMPLE_INVALID", "canditates", { candidates: undefined, canditates: ["Ann"] }],
  ["EXAMPLE_INVALID", "answer", { answer: undefined }],
  ["EXAMPLE_INVALID", "tokens.1", { tokens: ["a", 7] }],
  ["EXAMPLE_INVALID", "tokens.0", { tokens: [""] }],
  ["EXAMPLE_INVALID", "tokens", { tokens: [] }],
  ["EXAMPLE_INVALID", "candidates", { candidates: [] }],
  ["EXAMPLE_INVALID", "annotation.pos.0", annotated({ pos: [null] })],
  ["EXAMPLE_INVALID", "annotation.entities.0", annotated({ entities: { 0: 1 } })],
  ["EXAMPLE_BAD_BLANK", "only 13 tokens", { blank: 13 }],
  ["EXAMPLE_BAD_BLANK", '"Ann"', { blank: 0 }],
  ["EXAMPLE_BAD_ANNOTATION", "1 tags for 13", annotated({ pos: ["NN"] })],
  ["EXAMPLE_BAD_ANNOTATION", '"13"', annotated({ entities: { 13: "PERSON" } })],
  ["EXAMPLE_BAD_ANNOTATION", '"Ann"', annotated({ entities: { Ann: "PERSON" } })],
  ["EXAMPLE_BAD_ANNOTATION", "sentences", annotated({ sentences: [0, 3, 3] })],
  ["EXAMPLE_BAD_ANNOTATION", "sentences", annotated({ sentences: [] })],
  [
    "EXAMPLE_BAD_ANNOTATION",
    "quotes.0",
    annotated({ quotes: [{ start: 3, end: 8, speaker: 13, pronounSpeaker: 0 }] }),
  ],
  ["EXAMPLE_REPEATED_ID", "line 1", { id: "one" }],
])("%s names the line, and says %s", async (code, cause, change) => {
  const file = fileOf(line() + line({ id: "two", ...change }));
  expect(await faultOf(readClozeExamples(file))).toMatchObject({
    code,
    file,
    line: 2,
    cause: expect.stringContaining(cause),
  });
});

test.each([
  ["FILE_EMPTY", "\n\n"],
  ["JSON_INVALID", line().slice(0, 50)],
  ["EXAMPLE_INVALID", "null"],
])("%s", async (code, content) => {
  expect(await faultOf(readClozeExamples(fileOf(content)))).toMatchObject({ code, line: 1 });
});

test("the published JSON Schema is current (refresh it with vitest --update)", async () => {
  const schema = z.toJSONSchema(clozeExampleSchema, { io: "input" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    join(root, "docs/schemas/cloze-example.schema.json"),
  );
});
