import { z } from "zod";
import { count, rate, trainingConfigSchema } from "../training-config.ts";

const group = (description: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(false).describe(description);

export const readerConfigSchema = z.strictObject({
  task: z.literal("reader"),
  annotator: z.string().min(1).default("rules-lambada@1").describe("What tags names, sentences and quotes."),
  maxTokens: count.default(1024).describe("Only the last tokens of a longer passage are read."),
  skipStopWordAnswers: z
    .boolean()
    .default(true)
    .describe(
      "Do not train on answers that are stop words or punctuation. With `rescoring`, never choose one.",
    ),
  minCount: count.default(2).describe("Words in fewer training passages than this are unknown."),
  minDocuments: count
    .default(1)
    .describe("So are words in fewer books than this, or than a tenth of the books if that is less."),
  maxWords: count.default(100_000).describe("The largest vocabulary."),
  dim: count.default(64).describe("The width of a word vector. The GRU has twice as many units a direction."),
  dropout: rate.default(0),
  features: z
    .strictObject({
      standard: group("Part of speech, word count, and words matching those beside the blank."),
      entity: group("The entity tag, and where a name stands among the others."),
      discourse: group("The sentence's index."),
      speaker: group("The enclosing quote and its speaker."),
      proximity: group("Distance to the blank, and words shared with its sentence. Not in the paper."),
      dialogue: group("Whose turn it is, and who spoke or was named last. Not in the paper."),
      form: group("A word's rarity and stem, and whether the blank ends its sentence. Not in the paper."),
    })
    .prefault({}),
  featureDim: count.default(128).describe("The width of each embedded feature but the speaker pair."),
  speakerDim: count.default(80),
  pronounSpeakers: z
    .boolean()
    .default(true)
    .describe("Pronouns can be speakers, and names inside quotes cannot."),
  nameVectors: z
    .boolean()
    .default(false)
    .describe("Add a name's own vector to its placeholder's. Not in the paper."),
  rescoring: z
    .int()
    .nonnegative()
    .default(0)
    .describe("The width of a second reading of the choices, or 0 for none. Not in the paper."),
  absence: z
    .boolean()
    .optional()
    .describe("Point to an inner blank itself when its answer is not in the passage. Not in the paper."),
  entityLoss: z
    .enum(["none", "repeat", "order"])
    .default("none")
    .describe("`repeat` is the paper's L¹, `order` its L²."),
  entityWeight: z.number().nonnegative().default(0.5).describe("γ"),
  entityTypes: count.default(5).describe("Only the first so many distinct names are targets."),
  entityTokens: count.default(100).describe("The most targets in a passage."),
  ...trainingConfigSchema.shape,
});

export type ReaderConfig = z.infer<typeof readerConfigSchema>;
export type FeatureGroup = keyof ReaderConfig["features"];
