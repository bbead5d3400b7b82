import { parseJson, refuseNewerFormat, validate } from "@referent/common";
import { emptyFile, fileSource, readLines } from "@referent/common/node";
import { z } from "zod";
import { ANAPHORA_FORMAT_VERSION, type AnaphoraExample, anaphoraExampleSchema } from "./example.ts";

export type ExampleKind = "cloze" | "anaphora";

const kindSchema = z.object({ kind: z.enum(["cloze", "anaphora"]) });

/** Streams and validates a file of anaphora examples, unusable ones included. */
export async function* readAnaphoraExamples(file: string): AsyncGenerator<AnaphoraExample> {
  let empty = true;
  for await (const { text, line } of readLines(fileSource(file))) {
    if (text === "") continue;
    const value = parseJson(text, { file, line });
    refuseNewerFormat(value, ANAPHORA_FORMAT_VERSION, { file, line });
    empty = false;
    yield validate(anaphoraExampleSchema, value, {
      code: "EXAMPLE_INVALID",
      file,
      line,
      remedy: "Anaphora examples come from `referent prepare` or `referent mine`; see docs/anaphora-data.md.",
    });
  }
  if (empty) throw emptyFile(file, "examples");
}

/** The kind of a file's first example. */
export async function exampleKind(file: string): Promise<ExampleKind> {
  for await (const { text, line } of readLines(fileSource(file))) {
    if (text === "") continue;
    return validate(kindSchema, parseJson(text, { file, line }), {
      code: "EXAMPLE_INVALID",
      file,
      line,
      remedy: "Turn a corpus into examples first, with `referent prepare` or `referent mine`.",
    }).kind;
  }
  throw emptyFile(file, "examples");
}
