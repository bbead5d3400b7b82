import { parseJson, validate } from "@referent/common";
import { emptyFile, fileSource, readLines } from "@referent/common/node";
import { z } from "zod";

export interface ExampleLine {
  id: string;
  document: string;
  /** Whether the example names its document. One that does not counts as a document of its own. */
  named: boolean;
  text: string;
}

const namesSchema = z.object({ id: z.string(), document: z.string().optional() });

/** The lines of a file of examples of any kind, each with the document that it comes from. */
export async function* linesByDocument(file: string): AsyncGenerator<ExampleLine> {
  let empty = true;
  for await (const { text, line } of readLines(fileSource(file))) {
    if (text.trim() === "") continue;
    const { id, document } = validate(namesSchema, parseJson(text, { file, line }), {
      code: "EXAMPLE_INVALID",
      file,
      line,
      remedy: "Cross-validation needs an `id` on each line, and the `document` that it comes from.",
    });
    empty = false;
    yield { id, document: document ?? id, named: document !== undefined, text };
  }
  if (empty) throw emptyFile(file, "examples");
}
