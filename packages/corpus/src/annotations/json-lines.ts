// The plainest format: a line of JSON for each text, with its spans as character offsets.
import { type Place, refuseMisspeltKeys, validate } from "@referent/common";
import { z } from "zod";
import {
  type AnnotatedText,
  type GivenSpan,
  type Mark,
  type MarkLink,
  scalarFields,
  spanFitter,
} from "./annotated-text.ts";

const offset = z.int().nonnegative();
const fields = { start: offset, end: offset, text: z.string().optional() };
const spanSchema = z.preprocess(
  (value) => (Array.isArray(value) ? { start: value[0], end: value[1] } : value),
  z.object(fields),
);
const entitySchema = z.preprocess(
  (value) => (Array.isArray(value) ? { mentions: value } : value),
  z.object({ type: z.string().default(""), mentions: z.array(spanSchema).min(1) }),
);
const lineSchema = z.object({
  id: z.union([z.string().min(1), z.int()]).optional(),
  text: z.string().min(1),
  entities: z.array(entitySchema).default([]),
  quotes: z.array(z.object({ ...fields, speaker: z.string().nullable() })).default([]),
  anaphors: z.array(z.object({ ...fields, antecedents: z.array(spanSchema).min(1) })).default([]),
});

export function readAnnotatedLine(value: unknown, name: string, place: Required<Place>): AnnotatedText {
  const fault = { ...place, code: "ANNOTATION_INVALID" };
  const known = Object.keys(lineSchema.shape);
  refuseMisspeltKeys(value, known, fault);
  const given = validate(lineSchema, value, {
    ...fault,
    remedy: "Follow the example in docs/your-own-data.md.",
  });
  const fit = spanFitter(given.text);
  const [marks, links]: [Mark[], MarkLink[]] = [[], []];
  function mark(span: GivenSpan, label: string, path: string, speaker?: string): Mark {
    marks.push({ ...fit(span, path, place), label: label.toLowerCase(), speaker, place });
    return marks[marks.length - 1];
  }
  for (const [i, { type, mentions }] of given.entities.entries()) {
    const [to, ...others] = mentions.map((span, k) =>
      mark(span, type, `mention ${k + 1} of entity ${i + 1}`),
    );
    for (const from of others) links.push({ label: "coreference", from, to });
  }
  for (const [i, quote] of given.quotes.entries())
    mark(quote, "quote", `quote ${i + 1}`, quote.speaker ?? undefined);
  for (const [i, anaphor] of given.anaphors.entries()) {
    const from = mark(anaphor, "anaphor", `anaphor ${i + 1}`);
    for (const span of anaphor.antecedents)
      links.push({
        label: "antecedent",
        from,
        to: mark(span, "antecedent", `an antecedent of anaphor ${i + 1}`),
      });
  }
  const id = `${given.id ?? `${name}-${place.line}`}`;
  return {
    id,
    file: place.file,
    text: given.text,
    marks,
    links,
    fields: scalarFields(Object(value), ...known),
  };
}
