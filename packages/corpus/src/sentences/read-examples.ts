import {
  enforceLimit,
  excerpt,
  type Place,
  ReferentError,
  refuseNewerFormat,
  validate,
} from "@referent/common";
import { readExampleFile } from "../example-file.ts";
import { nestingOf, strayBracket } from "./brackets.ts";
import { SENTENCE_FORMAT_VERSION, type SentenceExample, sentenceExampleSchema } from "./example.ts";

const REMEDY = "Make examples with `referent prepare sentences`, or follow docs/examples.md.";

function disagreement({ tokens, pos, people, brackets, anaphors }: SentenceExample): string | undefined {
  const { length } = tokens;
  if (pos && pos.length !== length) return `there are ${pos.length} tags for ${length} tokens`;
  if (people?.some((position) => position >= length)) return `people points outside the ${length} tokens`;
  if (anaphors?.some(({ start, end }) => start >= end || end > length))
    return `an anaphor is empty or leaves the ${length} tokens`;
  if (brackets && !pos) return "brackets need pos beside them";
  const stray = brackets && strayBracket(brackets, length);
  return (
    stray &&
    `the bracket ${excerpt(stray.label)} from ${stray.start} to ${stray.end} is empty, crosses another, or leaves the ${length} tokens`
  );
}

export function parseSentenceExample(value: unknown, place: Place): SentenceExample {
  const fault = { ...place, code: "EXAMPLE_INVALID", remedy: REMEDY };
  const kind = (value as { kind?: unknown } | null)?.kind;
  if (kind === "cloze" || kind === "anaphora" || kind === "document") {
    const cause = `this example's kind is ${kind}, and this model needs sentence examples`;
    throw new ReferentError({ ...fault, code: "EXAMPLE_WRONG_KIND", cause });
  }
  refuseNewerFormat(value, SENTENCE_FORMAT_VERSION, place);
  const example = validate(sentenceExampleSchema, value, fault);
  const cause = disagreement(example);
  if (cause) throw new ReferentError({ ...fault, code: "EXAMPLE_BAD_ANNOTATION", cause });
  enforceLimit("sentence", example.tokens.length, "the sentence has", place);
  for (const { length } of example.earlier ?? [])
    enforceLimit("sentence", length, "an earlier sentence has", place);
  enforceLimit("depth", nestingOf(example.brackets ?? []), "the tree has", place);
  return example;
}

/** Streams and checks a JSON Lines file of sentence examples. */
export function readSentenceExamples(file: string): AsyncGenerator<SentenceExample> {
  return readExampleFile(file, Object.keys(sentenceExampleSchema.shape), parseSentenceExample);
}
