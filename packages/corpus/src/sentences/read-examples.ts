import { excerpt, type Place, parseJson, ReferentError, refuseNewerFormat, validate } from "@referent/common";
import { exampleLines } from "../anaphora/read-examples.ts";
import { strayBracket } from "./brackets.ts";
import { SENTENCE_FORMAT_VERSION, type SentenceExample, sentenceExampleSchema } from "./example.ts";

const REMEDY = "Make examples with `referent prepare sentences`, or follow docs/tagger-and-parser.md.";

function disagreement({ tokens, pos, people, brackets }: SentenceExample): string | undefined {
  const { length } = tokens;
  if (pos && pos.length !== length) return `there are ${pos.length} tags for ${length} tokens`;
  if (people?.some((position) => position >= length)) return `people points outside the ${length} tokens`;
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
  if (kind === "cloze" || kind === "anaphora") {
    const cause = `this example's kind is ${kind}, and the tagger and the parser need sentence examples`;
    throw new ReferentError({ ...fault, code: "EXAMPLE_WRONG_KIND", cause });
  }
  refuseNewerFormat(value, SENTENCE_FORMAT_VERSION, place);
  const example = validate(sentenceExampleSchema, value, fault);
  const cause = disagreement(example);
  if (cause) throw new ReferentError({ ...fault, code: "EXAMPLE_BAD_ANNOTATION", cause });
  return example;
}

/** Streams and checks a JSON Lines file of sentence examples. */
export async function* readSentenceExamples(file: string): AsyncGenerator<SentenceExample> {
  const lineOfId = new Map<string, number>();
  for await (const { text, line } of exampleLines(file)) {
    const place = { file, line };
    const example = parseSentenceExample(parseJson(text, place), place);
    if (lineOfId.has(example.id)) {
      throw new ReferentError({
        ...place,
        code: "EXAMPLE_REPEATED_ID",
        cause: `the id ${excerpt(example.id)} is also on line ${lineOfId.get(example.id)}`,
        remedy: "Give each example its own id, since predictions are paired by it.",
      });
    }
    lineOfId.set(example.id, line);
    yield example;
  }
}
