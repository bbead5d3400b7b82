import { z } from "zod";
import { calibrationSchema } from "../chances.ts";
import { count, rate, trainingConfigSchema } from "../training-config.ts";

export const speakersConfigSchema = z.strictObject({
  task: z.literal("speakers"),
  width: count.default(64).describe("Of the state of each pair of a line and a candidate."),
  lstmUnits: count.default(40),
  rounds: count
    .default(3)
    .describe("How often a conversation is read. Each round sees the last one's answers."),
  lines: count.default(32).describe("The quotes that one passage answers for."),
  context: z
    .int()
    .min(0)
    .default(12)
    .describe("The quotes that are read on each side of those, in prediction."),
  candidates: count.default(12).describe("The characters that compete in one passage."),
  links: z.boolean().default(false).describe("Also read whom the coreference model takes each pronoun for."),
  minCount: count.default(12).describe("A rarer feature is left out."),
  dropout: rate.default(0.25),
  featureDropout: rate.default(0.1),
  wordingDropout: rate.default(0.3).describe("On what is read from the `encoder`, if there is one."),
  addresseeWeight: z
    .number()
    .min(0)
    .default(0.3)
    .describe("Of the loss for addressees, beside that for speakers."),
  excerpts: z
    .number()
    .min(0)
    .max(1)
    .default(0.15)
    .describe(
      "The share of quotes at which a few paragraphs are cut out, to learn from as a text of their own.",
    ),
  calibration: calibrationSchema.describe("Applied to the log odds of an answer, to give its score."),
  ...trainingConfigSchema.shape,
});

export type SpeakersConfig = z.infer<typeof speakersConfigSchema>;

export const speakersPresets: Record<string, z.input<typeof speakersConfigSchema>> = {
  "speakers/default": {
    task: "speakers",
    links: true,
    batchSize: 24,
    epochs: 7,
    learningRate: 0.004,
    decay: 0.6,
    calibration: { slope: 0.64, shift: -0.12 },
    clip: 2,
  },
  // It starts from the small model: `--init speakers`.
  "speakers/base": {
    task: "speakers",
    links: true,
    encoder: {
      name: "FacebookAI/roberta-base",
      layers: 8,
      frozenLayers: 8,
      precision: "int8",
      window: 256,
      overlap: 16,
    },
    excerpts: 0.05,
    // The small model has learnt the training novels well, so more is hidden from it, to leave something to learn.
    featureDropout: 0.15,
    batchSize: 16,
    epochs: 4,
    learningRate: 0.001,
    learningRates: { "wording.words": 0.0005 },
    decay: 0.7,
    calibration: { slope: 0.66, shift: -0.41 },
    clip: 2,
  },
};
