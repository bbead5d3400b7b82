import { type Place, parseJson, validate } from "@referent/common";
import { emptyFile } from "@referent/common/node";
import { z } from "zod";
import { anaphoraExampleSchema } from "./anaphora/example.ts";
import { readAnaphoraExamples } from "./anaphora/read-examples.ts";
import { clozeExampleSchema } from "./cloze/example.ts";
import { readClozeExamples } from "./cloze/read-examples.ts";
import { documentExampleSchema } from "./documents/example.ts";
import { readDocumentExamples } from "./documents/read-examples.ts";
import { exampleLines, MAKE_EXAMPLES } from "./example-kind.ts";
import type { ExampleKindName } from "./example-kind-name.ts";
import { sentenceExampleSchema } from "./sentences/example.ts";
import { readSentenceExamples } from "./sentences/read-examples.ts";

/** What examples of every kind have. */
export interface AnyExample {
  id: string;
  document?: string;
}

export interface ExampleFormat<Example extends AnyExample = AnyExample> {
  schema: z.ZodType<Example>;
  /** Streams and checks a JSON Lines file. */
  read(file: string): AsyncIterable<Example>;
  /** The text that an example came from, if it says. Splits and folds keep a document's examples together. */
  documentOf(example: AnyExample): string | undefined;
}

const named = ({ document }: AnyExample): string | undefined => document;

/** By the `kind` field of their examples. */
export const EXAMPLE_KINDS = {
  cloze: { schema: clozeExampleSchema, read: readClozeExamples, documentOf: named },
  anaphora: { schema: anaphoraExampleSchema, read: readAnaphoraExamples, documentOf: named },
  sentence: { schema: sentenceExampleSchema, read: readSentenceExamples, documentOf: named },
  document: {
    schema: documentExampleSchema,
    read: readDocumentExamples,
    documentOf: ({ id, document = id }) => document,
  },
} satisfies Record<ExampleKindName, ExampleFormat>;

const kindSchema = z.object({ kind: z.enum(Object.keys(EXAMPLE_KINDS) as ExampleKindName[]) });

export function kindIn(value: unknown, place: Place): ExampleKindName {
  const remedy = `${MAKE_EXAMPLES}, or follow docs/your-own-data.md.`;
  return validate(kindSchema, value, { ...place, code: "EXAMPLE_INVALID", remedy }).kind;
}

/** The kind of a file's first example, whichever that is. */
export async function anyKindOf(file: string): Promise<ExampleKindName> {
  for await (const { text, line } of exampleLines(file))
    return kindIn(parseJson(text, { file, line }), { file, line });
  throw emptyFile(file, "examples");
}
