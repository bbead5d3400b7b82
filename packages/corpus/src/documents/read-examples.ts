import { enforceLimit, type Place, ReferentError, refuseNewerFormat, validate } from "@referent/common";
import type { Span } from "@referent/text";
import { readExampleFile } from "../example-file.ts";
import { type DocumentExample, documentExampleSchema, TAUGHT_FORMAT_VERSION } from "./example.ts";

const REMEDY = "Make examples with `referent prepare documents`, or follow docs/examples.md.";

function disagreement({
  text,
  entities = [],
  question,
  sentences = [],
  governors,
  characters = [],
  quotations = [],
  references = [],
}: DocumentExample): string | undefined {
  const mentions = entities.flatMap((entity) => entity.mentions);
  const asked = question ? [question.pronoun, ...question.names] : [];
  const tokens = sentences.flat().map(([start, end]) => ({ start, end }));
  const describe = ({ start, end }: Span): string => `the span from ${start} to ${end}`;

  const stray = [
    ...mentions,
    ...references,
    ...asked,
    ...tokens,
    ...quotations.flatMap(({ parts }) => parts),
  ].find(({ start, end }) => end <= start || end > text.length);
  if (stray) return `${describe(stray)} is empty, or leaves the text's ${text.length} characters`;
  const stranger = quotations
    .flatMap(({ speaker, addressees = [] }) => [speaker ?? -1, ...addressees])
    .find((index) => index >= characters.length);
  if (stranger !== undefined)
    return `a quotation names character ${stranger}, and there are ${characters.length}`;
  const headless = mentions.find(({ start, end, head = start }) => head < start || head >= end);
  if (headless) return `${describe(headless)} does not hold its head`;
  const early = tokens.find(({ start }, i) => i > 0 && start < tokens[i - 1].end);
  if (early) return `${describe(early)} in sentences starts before the token before it ends`;
  if (governors && (governors.length !== tokens.length || governors.some((at) => at >= tokens.length)))
    return `governors must give one index under ${tokens.length} for each token of sentences`;
  const marked = new Set(mentions.map(describe));
  const unmarked = asked.find((span) => !marked.has(describe(span)));
  return unmarked && `the question asks about ${describe(unmarked)}, which is no mention of entities`;
}

export function parseDocumentExample(value: unknown, place: Place): DocumentExample {
  const fault = { ...place, code: "EXAMPLE_INVALID", remedy: REMEDY };
  const kind = (value as { kind?: unknown } | null)?.kind;
  if (kind === "cloze" || kind === "anaphora" || kind === "sentence") {
    const cause = `this example's kind is ${kind}, where document examples are needed`;
    throw new ReferentError({ ...fault, code: "EXAMPLE_WRONG_KIND", cause });
  }
  refuseNewerFormat(value, TAUGHT_FORMAT_VERSION, place);
  const example = validate(documentExampleSchema, value, fault);
  enforceLimit("text", example.text.length, "the text has", place);
  const cause = disagreement(example);
  if (cause) throw new ReferentError({ ...fault, code: "EXAMPLE_BAD_ANNOTATION", cause });
  return example;
}

/** Streams and checks a JSON Lines file of document examples. */
export function readDocumentExamples(file: string): AsyncGenerator<DocumentExample> {
  return readExampleFile(file, Object.keys(documentExampleSchema.shape), parseDocumentExample);
}
