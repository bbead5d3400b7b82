import { enforceLimit, type Place, ReferentError, refuseNewerFormat, validate } from "@referent/common";
import { readExampleFile } from "../example-file.ts";
import { kindOf, MAKE_EXAMPLES } from "../example-kind.ts";
import { candidateLoad } from "./candidates.ts";
import { ANAPHORA_FORMAT_VERSION, type AnaphoraExample, anaphoraExampleSchema } from "./example.ts";

export function parseAnaphoraExample(value: unknown, place: Place): AnaphoraExample {
  refuseNewerFormat(value, ANAPHORA_FORMAT_VERSION, place);
  if (kindOf(value, place) === "cloze") {
    throw new ReferentError({
      ...place,
      code: "EXAMPLE_WRONG_KIND",
      cause: "this is a cloze example, where anaphora examples are needed",
      remedy: "Cloze examples are for the reader, and anaphora examples for the ranker; keep them apart.",
    });
  }
  const remedy = `${MAKE_EXAMPLES}, or follow docs/examples.md.`;
  const example = validate(anaphoraExampleSchema, value, { ...place, code: "EXAMPLE_INVALID", remedy });
  for (const { length } of [example.tokens, ...example.context]) {
    enforceLimit("sentence", length, "a sentence of this example has", place);
  }
  for (const [limit, amount] of candidateLoad(example.candidates)) {
    enforceLimit(limit, amount, "the example has", place);
  }
  return example;
}

/** Streams and validates a file of anaphora examples, unusable ones included. */
export function readAnaphoraExamples(file: string): AsyncGenerator<AnaphoraExample> {
  return readExampleFile(file, Object.keys(anaphoraExampleSchema.shape), parseAnaphoraExample);
}
