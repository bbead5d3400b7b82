import { z } from "zod";

export const DOCUMENT_FORMAT_VERSION = 1;
/** Of an example that has `references`. Others keep the first version, which every release opens. */
export const BOOK_FORMAT_VERSION = 2;
/** Of an example that has `guesses`. */
export const TAUGHT_FORMAT_VERSION = 3;

/** GUM's types. */
export const ENTITY_TYPES = [
  "person",
  "place",
  "organization",
  "object",
  "event",
  "time",
  "abstract",
  "animal",
  "plant",
  "substance",
] as const;

export type EntityType = (typeof ENTITY_TYPES)[number];

const offset = z.int().nonnegative();
const span = { start: offset, end: offset.describe("The character after its last.") };

const mentionSchema = z.object({
  ...span,
  head: offset.optional().describe("Where its head word starts. By default that is its last word."),
  clause: z.boolean().optional().describe("Whether it is a clause rather than a noun phrase."),
});

const entitySchema = z.object({
  type: z.enum(ENTITY_TYPES).optional(),
  mentions: z.array(mentionSchema).min(1),
});

const characterSchema = z.object({
  name: z.string().min(1),
  aliases: z.array(z.string().min(1)).describe('"Narrator" is among them for whoever tells the story.'),
  gender: z.enum(["male", "female"]).optional(),
});

/** A speech tag names the speaker, or has a pronoun or a description, or there is no tag. */
export const QUOTATION_TYPES = ["explicit", "anaphoric", "implicit"] as const;

const quotationSchema = z.object({
  parts: z.array(z.object(span)).min(1).describe("Several, where a speech tag breaks it."),
  speaker: offset.nullable().describe("An index in `characters`, or null for a crowd or an unknown voice."),
  addressees: z.array(offset).optional(),
  type: z.enum(QUOTATION_TYPES).optional(),
});

/** A quoted "I", "you", "he" or "she", a speech tag's pronoun, and any other phrase. */
export const REFERENCE_KINDS = ["I", "you", "he", "tag", "noun"] as const;

const referenceSchema = z.object({
  ...span,
  character: z
    .string()
    .min(1)
    .describe("A name in `characters`, or another word for a crowd or an unknown voice."),
  kind: z.enum(REFERENCE_KINDS),
});

const chance = z.number().min(0).max(1);

const guessesSchema = z.object({
  mentions: z.array(
    z.object({
      head: offset,
      start: offset,
      end: offset,
      classes: z
        .array(chance)
        .length(ENTITY_TYPES.length + 2)
        .describe("The chance of each type, of a clause, and of no mention."),
      agreements: z.array(chance).length(4).describe("The chance that each kind of pronoun stands for it."),
      links: z
        .array(z.tuple([offset, chance]))
        .describe("The head of each likely antecedent, and its chance."),
    }),
  ),
  states: z.base64().describe("How the model reads each token, as bytes in which 128 stands for 0."),
  step: z.number().positive().describe("What a difference of 1 between those bytes stands for."),
});

/** A whole text and what a corpus says of it. Every offset counts characters of `text`. */
export const documentExampleSchema = z.object({
  formatVersion: z.literal([DOCUMENT_FORMAT_VERSION, BOOK_FORMAT_VERSION, TAUGHT_FORMAT_VERSION]),
  kind: z.literal("document"),
  id: z.string().min(1),
  document: z.string().optional().describe("The text that this is a part of."),
  text: z.string().min(1),
  entities: z.array(entitySchema).optional(),
  markedTypes: z
    .array(z.enum(ENTITY_TYPES))
    .optional()
    .describe("The only types of entity that the corpus marks. By default it marks all."),
  singletons: z
    .boolean()
    .optional()
    .describe("False if the corpus leaves out the entities that are mentioned once."),
  question: z
    .object({ pronoun: z.object(span), names: z.array(z.object(span)).min(1) })
    .optional()
    .describe("As in GAP: which of these names is the pronoun? `entities` then marks nothing else."),
  characters: z.array(characterSchema).optional(),
  quotations: z.array(quotationSchema).optional(),
  references: z
    .array(referenceSchema)
    .optional()
    .describe("Some of the mentions of single people. Nothing is known of those that it leaves out."),
  guesses: guessesSchema
    .optional()
    .describe(
      "What a model makes of the text, by `referent mine passages`. Its offsets count that model's tokens.",
    ),
  given: z
    .boolean()
    .optional()
    .describe("Whether a speaker model is told the cast, and where the quotations are, when it is scored."),
  sentences: z
    .array(z.array(z.tuple([offset, offset])).min(1))
    .optional()
    .describe("The corpus's own tokens, for writing CoNLL-U. No model reads them."),
  governors: z
    .array(z.int().min(-1))
    .optional()
    .describe("For each of those tokens, the index of the one that it depends on, or -1 for a root."),
});

export type DocumentExample = z.infer<typeof documentExampleSchema>;
export type Guesses = z.infer<typeof guessesSchema>;
export type MarkedCharacter = z.infer<typeof characterSchema>;
export type MarkedQuotation = z.infer<typeof quotationSchema>;
export type MarkedReference = z.infer<typeof referenceSchema>;
export type MarkedEntity = z.infer<typeof entitySchema>;
export type MarkedMention = z.infer<typeof mentionSchema>;
