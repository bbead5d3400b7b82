import type { z } from "zod";
import { anaphoraExampleSchema } from "./anaphora/example.ts";
import { readAnaphoraExamples } from "./anaphora/read-examples.ts";
import { clozeExampleSchema } from "./cloze/example.ts";
import { readClozeExamples } from "./cloze/read-examples.ts";
import { documentExampleSchema } from "./documents/example.ts";
import { readDocumentExamples } from "./documents/read-examples.ts";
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
