import {
  enforceLimit,
  excerpt,
  type Place,
  ReferentError,
  refuseNewerFormat,
  validate,
} from "@referent/common";
import { z } from "zod";
import {
  type Annotation,
  BLANK,
  CLOZE_FORMAT_VERSION,
  type ClozeExample,
  clozeExampleSchema,
} from "./example.ts";

const REMEDY =
  "Make the file again with `referent prepare` or `mine`, or see docs/examples.md for its fields.";

const stringsOf = (shortest: number): z.ZodType<string[]> =>
  z.custom<string[]>((list) => {
    if (!Array.isArray(list) || list.length === 0) return false;
    for (const item of list) if (typeof item !== "string" || item.length < shortest) return false;
    return true;
  });

const stringsByKey = z.custom<Record<string, string>>(
  (record) =>
    typeof record === "object" &&
    record !== null &&
    !Array.isArray(record) &&
    Object.values(record).every((item) => typeof item === "string"),
);

/** The same schema with plain loops over the tokens, where zod's own checks would take most of a read. */
const quickSchema = clozeExampleSchema.extend({
  tokens: stringsOf(1),
  annotation: clozeExampleSchema.shape.annotation
    .unwrap()
    .extend({ pos: stringsOf(0), entities: stringsByKey })
    .optional(),
});

function annotationFault(
  { pos, entities, sentences, quotes }: Annotation,
  length: number,
): string | undefined {
  if (pos.length !== length) return `annotation.pos has ${pos.length} tags for ${length} tokens`;
  for (const key in entities) {
    const position = Number(key);
    if (String(position >>> 0) !== key || position >= length) {
      return `annotation.entities has the key ${excerpt(key)}, which is no position among ${length} tokens`;
    }
  }
  const rising = sentences.every((first, i) => first < length && (i === 0 || first > sentences[i - 1]));
  if (sentences[0] !== 0 || !rising) {
    return `annotation.sentences must start with 0, rise, and stay within ${length} tokens`;
  }
  const stray = quotes.findIndex(
    ({ start, end, speaker, pronounSpeaker }) =>
      start >= end || end > length || (speaker ?? 0) >= length || (pronounSpeaker ?? 0) >= length,
  );
  return stray < 0 ? undefined : `annotation.quotes.${stray} is empty or points outside the ${length} tokens`;
}

function blankFault({ tokens, blank }: ClozeExample): string | undefined {
  if (blank === null || tokens[blank] === BLANK) return undefined;
  return blank < tokens.length
    ? `blank points at ${excerpt(tokens[blank])}, and must point at "${BLANK}"`
    : `blank is ${blank}, but there are only ${tokens.length} tokens`;
}

/** Checks a parsed line of an example file: its fields, and that they agree with each other. */
export function parseClozeExample(value: unknown, place: Place = {}): ClozeExample {
  const quick = quickSchema.safeParse(value);
  if (!quick.success) {
    if ((value as { kind?: unknown } | null)?.kind === "anaphora") {
      throw new ReferentError({
        ...place,
        code: "EXAMPLE_WRONG_KIND",
        cause: "this is an anaphora example, and a cloze example is needed",
        remedy: "Give a file made by `referent prepare lambada|cbt` or `referent mine lambada|cbt`.",
      });
    }
    refuseNewerFormat(value, CLOZE_FORMAT_VERSION, place);
  }
  const example =
    quick.data ?? validate(clozeExampleSchema, value, { ...place, code: "EXAMPLE_INVALID", remedy: REMEDY });
  const refuse = (code: string, cause: string | undefined): void => {
    if (cause) throw new ReferentError({ ...place, code, cause, remedy: REMEDY });
  };
  enforceLimit("candidates", example.candidates?.length ?? 0, "the example has", place);
  refuse("EXAMPLE_BAD_BLANK", blankFault(example));
  if (example.annotation) {
    refuse("EXAMPLE_BAD_ANNOTATION", annotationFault(example.annotation, example.tokens.length));
  }
  return example;
}
