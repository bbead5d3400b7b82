import { z } from "zod";
import { count, rate, trainingConfigSchema } from "../training-config.ts";

export const rewriterConfigSchema = z.strictObject({
  task: z.literal("rewriter"),
  width: count.default(24).describe("Of the one hidden layer."),
  minCount: count.default(25).describe("A rarer feature is left out."),
  dropout: rate.default(0.2),
  passes: count.default(1).describe("How many times each epoch goes through the wordings."),
  ...trainingConfigSchema.shape,
});

export type RewriterConfig = z.infer<typeof rewriterConfigSchema>;

export const rewriterPresets: Record<string, z.input<typeof rewriterConfigSchema>> = {
  "rewriter/default": {
    task: "rewriter",
    batchSize: 128,
    epochs: 1,
    passes: 8,
    learningRate: 0.003,
    decay: 0.8,
    weightDecay: 0.1,
  },
};
