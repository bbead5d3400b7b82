// For the commands that take an example file of either kind.
import { type Place, parseJson, ReferentError, validate } from "@referent/common";
import { emptyFile, fileSource, type Line, readLines } from "@referent/common/node";
import { z } from "zod";
import { refuseWholeJson } from "./example-file.ts";

const kindSchema = z.object({ kind: z.enum(["cloze", "anaphora"]) });

export type ExampleKind = z.infer<typeof kindSchema>["kind"];

export const MAKE_EXAMPLES = "Make examples with `referent prepare` or `referent mine`";

/** The lines of an example file that are not blank. There is at least one. */
export async function* exampleLines(file: string): AsyncGenerator<Line> {
  let empty = true;
  for await (const line of readLines(fileSource(file))) {
    if (line.text === "") continue;
    refuseWholeJson(line.text, { file, line: line.line });
    empty = false;
    yield line;
  }
  if (empty) throw emptyFile(file, "examples");
}

export function kindOf(value: unknown, { file, line }: Place): ExampleKind {
  if ((value as { kind?: unknown } | null)?.kind === "sentence") {
    throw new ReferentError({
      file,
      line,
      code: "EXAMPLE_WRONG_KIND",
      cause: "this is a sentence example, which only the tagger and the parser take",
      remedy: "Give cloze or anaphora examples.",
    });
  }
  if ((value as { kind?: unknown } | null)?.kind === "document") {
    throw new ReferentError({
      file,
      line,
      code: "EXAMPLE_WRONG_KIND",
      cause: "this is a document example, which only the models of whole documents take",
      remedy: "Give cloze or anaphora examples.",
    });
  }
  return validate(kindSchema, value, {
    code: "EXAMPLE_INVALID",
    file,
    line,
    remedy: `${MAKE_EXAMPLES}, or follow docs/your-own-data.md.`,
  }).kind;
}

/** The kind of a file's first example. */
export async function exampleKind(file: string): Promise<ExampleKind> {
  for await (const { text, line } of exampleLines(file))
    return kindOf(parseJson(text, { file, line }), { file, line });
  throw emptyFile(file, "examples");
}
