import { parseJson, validate } from "@referent/common";
import { emptyFile, fileSource, readLines } from "@referent/common/node";
import type { ExampleKindName } from "@referent/corpus";
import { EXAMPLE_KINDS } from "@referent/corpus/node";
import { z } from "zod";

export interface ExampleLine {
  id: string;
  document: string;
  /** Whether the example names its document. One that does not counts as a document of its own. */
  named: boolean;
  text: string;
}

const namesSchema = z.object({
  kind: z.enum(Object.keys(EXAMPLE_KINDS) as ExampleKindName[]),
  id: z.string(),
  document: z.string().optional(),
});

/** The lines of a file of examples of any kind, each with the document that it comes from. */
export async function* linesByDocument(file: string): AsyncGenerator<ExampleLine> {
  let empty = true;
  for await (const { text, line } of readLines(fileSource(file))) {
    if (text.trim() === "") continue;
    const example = validate(namesSchema, parseJson(text, { file, line }), {
      code: "EXAMPLE_INVALID",
      file,
      line,
      remedy: "Make examples with `referent prepare` or `referent mine`, or follow docs/your-own-data.md.",
    });
    empty = false;
    const document = EXAMPLE_KINDS[example.kind].documentOf(example);
    yield { id: example.id, document: document ?? example.id, named: document !== undefined, text };
  }
  if (empty) throw emptyFile(file, "examples");
}
