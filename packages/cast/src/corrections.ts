// What a user may tell the decoder: who is in the text, who says certain quotes, and whom certain mentions mean.
import { excerpt } from "@referent/common";
import { z } from "zod";
import { aliasKey } from "./names/parse-name.ts";

/** Somebody who is in the text. Each of a result's `characters` is one. */
export interface CastMember {
  name: string;
  /** Other names and descriptions. "Narrator" marks whoever says "I" outside quotes. */
  aliases?: string[];
  gender?: "male" | "female" | null;
  /** In an audiobook: `female-2` is a speech engine's second female voice, and any other is a voice's own name. */
  voice?: string | null;
  /** One who is `passing` has no name that is theirs alone, and is left out. */
  kind?: "named" | "described" | "narrator" | "passing";
  /** Ignored, like all else that a result says of them, so that its `characters` can be given back as they are. */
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

/** A mention whose character is known. */
export interface FixedMention {
  /** An offset in the mention. Where one lies inside another, as "her" does in "her aunt", it means the inner. */
  start: number;
  /** A name or alias, or null for nobody of the cast. */
  character: string | null;
}

export interface Corrections {
  /** These keep their names, and are never merged. The model adds whomever else it finds. */
  cast?: CastMember[];
  /** These are obeyed, and steer the quotes and mentions around them. */
  fixed?: (FixedQuote | FixedMention)[];
  /** The voice that reads what nobody says, in an audiobook. */
  narration?: Pick<CastMember, "voice">;
}

const name = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((text) => aliasKey(text) !== "", "expected a name");

const voice = z.string().trim().min(1).max(200).nullable().optional();
/** What a result found out about somebody. It may be long, and is not kept. */
const found = z
  .array(z.unknown())
  .transform(() => undefined)
  .optional();

const memberSchema = z.strictObject({
  name,
  aliases: z.array(name).optional(),
  gender: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(["male", "female"]))
    .nullable()
    .optional(),
  voice,
  kind: z.enum(["named", "described", "narrator", "passing"]).optional(),
  id: z.int().optional(),
  lines: z.int().optional(),
  entities: z.array(z.int()).optional(),
  words: z.int().optional(),
  mentions: z.int().optional(),
  firstChapter: z.string().nullable().optional(),
  chapters: found,
  samples: found,
  maybe: found,
  descriptions: found,
  actions: found,
  undergoes: found,
  possessions: found,
  attributes: found,
});

function refuseSharedAliases(cast: CastMember[], context: z.RefinementCtx): void {
  const owners = new Map<string, number>();
  for (const [i, { name, aliases = [], kind }] of cast.entries()) {
    if (kind === "passing") continue;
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
    speaker: name.nullable().optional(),
    character: name.nullable().optional(),
  })
  .refine(
    ({ start, line }) => (start === undefined) !== (line === undefined),
    "expected either start or line",
  )
  .refine(
    ({ speaker, character }) => (speaker === undefined) !== (character === undefined),
    "expected either speaker, for a quote, or character, for a mention",
  )
  .refine(
    ({ line, character }) => line === undefined || character === undefined,
    "expected a start for a mention",
  )
  .transform((fixed) => fixed as FixedQuote | FixedMention);

export const correctionsSchema = z.strictObject({
  cast: z
    .array(memberSchema)
    .superRefine(refuseSharedAliases)
    .transform((cast): CastMember[] => cast.filter(({ kind }) => kind !== "passing"))
    .optional(),
  fixed: z.array(fixedSchema).optional(),
  narration: z.strictObject({ voice }).optional(),
});
