import { z } from "zod";

export const SENTENCE_FORMAT_VERSION = 1;

/** How many sentences before a mention are searched for a noun that it merely repeats. */
export const EARLIER_SENTENCES = 5;

const position = z.int().nonnegative();

/** The parser joins labels with `+`, and a function tag follows a `-`. */
export const LABEL = /^[^\s()+-][^\s()+]*$/;

const bracketSchema = z.object({
  label: z.string().regex(LABEL).describe("A phrase label, with any function tags: NP, SBAR-TMP."),
  start: position,
  end: position.describe("The token after the phrase's last."),
});

/** Each layer is optional, since corpora differ in what they mark. A model learns from those that are there. */
export const sentenceExampleSchema = z.object({
  formatVersion: z.literal(SENTENCE_FORMAT_VERSION),
  kind: z.literal("sentence"),
  id: z.string().min(1),
  document: z.string().optional(),
  tokens: z.array(z.string().min(1)).min(1).describe("In Penn's spelling: `` '' -LRB- n't."),
  pos: z.array(z.string().min(1)).optional().describe("A Penn tag for each token."),
  people: z.array(position).optional().describe("The tokens that are part of a person's name."),
  brackets: z
    .array(bracketSchema)
    .optional()
    .describe("The phrases, without the root and the tags. Of two with one span, the outer comes first."),
  silverTree: z.boolean().optional().describe("Whether the brackets are a parser's output."),
  anaphors: z
    .array(z.object({ start: position, end: position }))
    .optional()
    .describe("The runs of tokens that point back to a clause, with `end` excluded."),
  earlier: z
    .array(z.array(z.string().min(1)))
    .optional()
    .describe("The tokens of the sentences before this one, the nearest last. The detector reads five."),
});

export type Bracket = z.infer<typeof bracketSchema>;
export type SentenceExample = z.infer<typeof sentenceExampleSchema>;

/** An example without its bookkeeping. */
export type Sentence = Omit<SentenceExample, "formatVersion" | "kind" | "id" | "document">;
