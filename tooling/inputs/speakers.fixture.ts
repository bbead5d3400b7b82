// The files that the speaker model learns from, and the one that corrects it.
import { validate } from "../../packages/common/src/index.ts";
import { documentExampleSchema } from "../../packages/corpus/src/documents/example.ts";
import { LITBANK_QUOTATIONS, PDNC } from "../../packages/corpus/src/formats/speakers.fixture.ts";
import { type DocumentFormat, prepareDocumentExamples } from "../../packages/corpus/src/node.ts";
import { readCast } from "../../packages/referent/src/node/cast-file.ts";
import { collect } from "../../packages/testing/src/index.ts";

const INVALID = { file: "the reader's own output", code: "EXAMPLE_INVALID", remedy: "" };

/** A novel's id is the name of its folder, which differs from one copy to the next. */
export const quotations = (from: DocumentFormat) => async (path: string) =>
  (await collect(prepareDocumentExamples([path], { from, parse: async () => [], skipped: {} }))).map(
    (one) => ({
      ...validate(documentExampleSchema, one, INVALID),
      id: "",
    }),
  );

export const SPEAKER_READERS = [
  { name: "PDNC", files: PDNC, read: quotations("pdnc"), indexed: "novel_text.txt" },
  { name: "LitBank's quotations", files: LITBANK_QUOTATIONS, read: quotations("litbank-quotations") },
  {
    name: "a cast",
    files: {
      "cast.yaml":
        "cast:\n  - name: Šumava\n    aliases: [the porter]\nfixed:\n  - { line: 3, speaker: Ann }\n",
    },
    read: readCast,
  },
];
