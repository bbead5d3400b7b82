import { z } from "zod";
import { count, trainingConfigSchema } from "../training-config.ts";

export const detectorConfigSchema = z.strictObject({
  task: z.literal("detector"),
  minCount: count.default(3).describe("A rarer feature is left out."),
  l2: z
    .number()
    .nonnegative()
    .default(15)
    .describe("The weight of ½Σw² in the loss of one pass over the examples."),
  threshold: z.number().default(-1.3).describe("The log odds above which a mention is taken for an anaphor."),
  passes: count.default(1).describe("How many times each epoch goes through the examples."),
  ...trainingConfigSchema.shape,
});

export type DetectorConfig = z.infer<typeof detectorConfigSchema>;

export const detectorPresets: Record<string, z.input<typeof detectorConfigSchema>> = {
  "detector/default": {
    task: "detector",
    batchSize: 1024,
    learningRate: 0.02,
    decay: 0.9,
    clip: 1000,
    // One long epoch, so that the converged weights are kept and not an earlier epoch that scored well by luck.
    epochs: 1,
    passes: 80,
  },
};
