import { z } from "zod";
import { encoderSettingsSchema } from "./encoder/settings.ts";

export const count = z.int().positive();
export const rate = z.number().min(0).lt(1);

/** The keys that the training loop reads. Each model's config adds its own. */
export const trainingConfigSchema = z.strictObject({
  batchSize: count.default(64),
  epochs: count.default(5),
  moreWhileImproving: z
    .boolean()
    .default(false)
    .describe("Go on past `epochs` while each epoch sets a new best."),
  steps: count.nullable().default(null).describe("Stop after this many batches, if that comes first."),
  learningRate: z.number().positive().default(0.001),
  decay: z
    .number()
    .min(0)
    .max(0.9)
    .default(0)
    .describe("The last share of the run, in which the rate falls to zero."),
  beta1: rate.default(0.9).describe("Adam's β₁."),
  clip: z.number().positive().default(10).describe("The largest norm of the gradient."),
  validationsPerEpoch: count.default(1),
  encoder: encoderSettingsSchema.optional().describe("A pretrained transformer to read the text with."),
  warmup: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe("The first share of the run, in which the rate rises from zero."),
  weightDecay: z.number().min(0).optional().describe("AdamW's. Biases and gains do not decay."),
  learningRates: z
    .record(z.string(), z.number().min(0))
    .optional()
    .describe("In place of `learningRate`, for the weights whose names begin with each key."),
  accumulation: count.optional().describe("The batches whose mean gradient makes one step."),
  batchTokens: count
    .optional()
    .describe("A batch holds about this many tokens, in place of `batchSize` examples."),
});

export type TrainingConfig = z.infer<typeof trainingConfigSchema>;
