import { readFileSync } from "node:fs";
import { join } from "node:path";
import { collect, root, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { exampleKind } from "../example-kind.ts";
import { positives } from "./anaphora.fixture.ts";
import { anaphoraExampleSchema } from "./example.ts";
import { readAnaphoraExamples } from "./read-examples.ts";

const stored = join(import.meta.dirname, "fixtures/examples-v1.jsonl");
const [first] = readFileSync(stored, "utf8").split("\n");
const fileOf = (text: string): string => join(scratch({ "f.jsonl": text }), "f.jsonl");

test("version 1 opens, unusable examples included", async () => {
  const examples = await collect(readAnaphoraExamples(stored));
  expect(examples.map(positives)).toEqual([["the dam leaked badly ."], []]);
  expect(examples[1].unusable).toBe("the content is not in its sentence");
});

test("the published JSON Schema is current", async () => {
  const schema = `${JSON.stringify(z.toJSONSchema(anaphoraExampleSchema, { io: "input" }), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot(join(root, "docs/schemas/anaphora-example.schema.json"));
});

test.each([
  ['"head":0', '"head":1', "EXAMPLE_INVALID", "anaphor"],
  ['"end":5', '"end":6', "EXAMPLE_INVALID", "candidates.0"],
  ['"sentence":0', '"sentence":1', "EXAMPLE_INVALID", "candidates.0.sentence"],
  ['"antecedents"', '"trees":{"context":[]},"antecedents"', "EXAMPLE_INVALID", "trees.context"],
  [
    '"antecedents"',
    '"trees":{"context":[[["S",0,6]]]},"antecedents"',
    "EXAMPLE_INVALID",
    "trees.context.0.0",
  ],
  ['"formatVersion":1', '"formatVersion":2', "FORMAT_TOO_NEW", "2"],
  ['"anaphora"', '"cloze"', "EXAMPLE_WRONG_KIND", "cloze"],
  ['"anaphora"', '"sentence"', "EXAMPLE_WRONG_KIND", "tagger"],
  ["true}", "tr", "JSON_INVALID", "JSON"],
  ["", "", "EXAMPLE_REPEATED_ID", "line 1"],
])("%s as %s is %s", async (from, to, code, cause) => {
  const file = fileOf(`${first}\n\n${first.replace(from, to)}\n`);
  await expect(collect(readAnaphoraExamples(file))).rejects.toMatchObject({
    fault: { code, file, line: 3, cause: expect.stringContaining(cause) },
  });
});

test("a file's kind is that of its first example", async () => {
  expect(await exampleKind(stored)).toBe("anaphora");
  expect(await exampleKind(fileOf('\n{"kind":"cloze"}'))).toBe("cloze");
  await expect(exampleKind(fileOf('{"text":"hello"}'))).rejects.toMatchObject({ code: "EXAMPLE_INVALID" });
  await expect(exampleKind(fileOf("\n"))).rejects.toMatchObject({ code: "FILE_EMPTY" });
});

test.each([
  ["spread over several lines", JSON.stringify(JSON.parse(first), null, 2)],
  ["a JSON array", `[${first}]`],
  ["a JSON array", `[\n${first}\n]`],
])("says to write one example a line, where it is %s", async (cause, text) => {
  const message = new RegExp(`f\\.jsonl:1: .*${cause} \\[JSON_INVALID\\]\\n.*a line of its own`);
  await expect(exampleKind(fileOf(text))).rejects.toThrow(message);
  await expect(collect(readAnaphoraExamples(fileOf(text)))).rejects.toThrow(message);
});
