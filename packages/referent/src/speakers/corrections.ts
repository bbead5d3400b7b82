// What a user may tell the speaker model: who is in the text, and who says certain quotes.
import { excerpt, suggest, UsageError } from "@referent/common";
import { aliasKey, type Guidance, NARRATOR } from "@referent/models";
import { type Document, offsetsOf, type Span, spanIndexAt } from "@referent/text";
import { z } from "zod";

/** Somebody who is in the text. Each of a result's `characters` is one. */
export interface CastMember {
  name: string;
  /** Other names and descriptions. "Narrator" marks whoever says "I" outside quotes. */
  aliases?: string[];
  gender?: "male" | "female" | null;
  /** Ignored, like `lines` and `entities`, so that a result's `characters` can be given back as they are. */
  id?: number;
  lines?: number;
  entities?: number[];
}

/** A quote whose speaker is known. Give either `start` or `line`. */
export interface FixedQuote {
  /** An offset anywhere in the quote. */
  start?: number;
  /** A line of the text, from 1. It stands for every spoken quote that starts there. */
  line?: number;
  /** A name or alias, or null for nobody. */
  speaker: string | null;
}

export interface Corrections {
  /** These keep their names, and are never merged. The model adds whomever else it finds. */
  cast?: CastMember[];
  /** These keep their speakers, and steer the quotes around them. */
  fixed?: FixedQuote[];
}

const name = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((text) => aliasKey(text) !== "", "expected a name");

const memberSchema = z.strictObject({
  name,
  aliases: z.array(name).optional(),
  gender: z.enum(["male", "female"]).nullable().optional(),
  id: z.int().optional(),
  lines: z.int().optional(),
  entities: z.array(z.int()).optional(),
});

function refuseSharedAliases(cast: CastMember[], context: z.RefinementCtx): void {
  const owners = new Map<string, number>();
  for (const [i, { name, aliases = [] }] of cast.entries()) {
    for (const [j, alias] of [name, ...aliases].entries()) {
      const owner = owners.get(aliasKey(alias)) ?? i;
      owners.set(aliasKey(alias), owner);
      if (owner === i) continue;
      const message = `${excerpt(alias)} is a name of both ${excerpt(cast[owner].name)} and ${excerpt(name)}`;
      context.addIssue({ code: "custom", message, path: j === 0 ? [i, "name"] : [i, "aliases", j - 1] });
    }
  }
}

const fixedSchema = z
  .strictObject({
    start: z.int().min(0).optional(),
    line: z.int().min(1).optional(),
    speaker: name.nullable(),
  })
  .refine(
    ({ start, line }) => (start === undefined) !== (line === undefined),
    "expected either start or line",
  );

export const correctionsSchema = z.strictObject({
  cast: z.array(memberSchema).superRefine(refuseSharedAliases).optional(),
  fixed: z.array(fixedSchema).optional(),
});

function misfit(index: number, cause: string, remedy: string): UsageError {
  return new UsageError({ code: "FIXED_QUOTE_INVALID", cause: `fixed.${index}: ${cause}`, remedy });
}

/** Gives the indices of the quotes that a correction points to. */
function quoteFinder(document: Document): (fixed: FixedQuote) => number[] {
  const { text, quotes } = document;
  const spans: Span[] = quotes.map((quote) => offsetsOf(document, quote));
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n|\r|\n/g), (end) => end.index + end[0].length)];
  return ({ start, line = 0 }) => {
    const from = start ?? lineStarts[line - 1] ?? text.length;
    const first = spanIndexAt(spans, from);
    if (start !== undefined) return spans[first]?.start <= start ? [first] : [];
    const found: number[] = [];
    for (let i = first; spans[i]?.start < (lineStarts[line] ?? text.length); i++)
      if (spans[i].start >= from && quotes[i].speech) found.push(i);
    return found;
  };
}

/** A fixed quote's speaker joins the cast, if the text has that name and the cast does not. */
export function guidanceOf(document: Document, corrections: Corrections): Guidance {
  const cast = [...(corrections.cast ?? [])];
  const fixed = new Map<number, number | null>();
  if (!corrections.fixed?.length) return { cast, fixed };
  const namesOf = ({ name, aliases = [] }: CastMember): string[] => [name, ...aliases];
  const owners = new Map(
    cast.flatMap((member, i) => namesOf(member).map((one) => [aliasKey(one), i] as const)),
  );
  const words = new Set([
    aliasKey(NARRATOR),
    ...document.tokens.map(({ form }) => form.toLowerCase().replace(/\.$/, "")),
  ]);
  function memberOf(speaker: string, index: number): number {
    const key = aliasKey(speaker);
    if (owners.has(key) || key.split(/[ ']/).every((word) => word.length < 2 || words.has(word))) {
      owners.set(key, owners.get(key) ?? cast.push({ name: speaker }) - 1);
      return owners.get(key) as number;
    }
    const remedy =
      cast.length > 0 ? suggest(speaker, cast.flatMap(namesOf)) : "Correct the name, or add it to the cast.";
    throw misfit(index, `${excerpt(speaker)} is neither in the cast nor in the text`, remedy);
  }
  const quotesAt = quoteFinder(document);
  for (const [i, correction] of corrections.fixed.entries()) {
    const { start, line, speaker } = correction;
    const quotes = quotesAt(correction);
    if (quotes.length === 0) {
      const cause =
        start === undefined ? `no spoken quote starts on line ${line}` : `no quote holds offset ${start}`;
      throw misfit(
        i,
        cause,
        "Take the line or the start from what `speakers` gives for this text as it is now.",
      );
    }
    for (const quote of quotes) fixed.set(quote, speaker === null ? null : memberOf(speaker, i));
  }
  return { cast, fixed };
}
