import { REFERENCE_SORTS } from "@referent/cast";
import { z } from "zod";
import { calibrationSchema } from "../chances.ts";
import { count, rate, trainingConfigSchema } from "../training-config.ts";

export const castConfigSchema = z.strictObject({
  task: z.literal("cast"),
  width: count.default(32).describe("Of the one hidden layer."),
  minCount: count.default(8).describe("A rarer feature is left out."),
  dropout: rate.default(0.1),
  featureDropout: rate.default(0.15),
  nameRepeats: count
    .default(1)
    .describe("How often an epoch shows each name's choice. There are far fewer than of references."),
  excerpts: z
    .int()
    .min(0)
    .default(24)
    .describe("How many runs of each long text teach names as texts of their own."),
  passes: count.default(1).describe("How many times each epoch goes through the lessons."),
  calibration: z
    .partialRecord(z.enum(REFERENCE_SORTS), calibrationSchema)
    .default({})
    .describe(
      "For the score of each sort of reference to a person. It changes no entity, and training ignores it.",
    ),
  ...trainingConfigSchema.shape,
});

export type CastConfig = z.infer<typeof castConfigSchema>;

export const castPresets: Record<string, z.input<typeof castConfigSchema>> = {
  "cast/default": {
    task: "cast",
    width: 96,
    dropout: 0.2,
    nameRepeats: 3,
    batchSize: 128,
    // One long epoch, so that the converged weights are kept and not those that scored well by luck.
    epochs: 1,
    passes: 10,
    learningRate: 0.003,
    decay: 0.8,
    weightDecay: 0.05,
    clip: 2,
    calibration: {
      name: { slope: 0.31, shift: 0.21 },
      narrator: { slope: 0.4, shift: -0.1 },
      speaker: { slope: 0.53, shift: 0.4 },
      addressee: { slope: 0.33, shift: -0.27 },
      pronoun: { slope: 0.48, shift: -0.01 },
      noun: { slope: 0.32, shift: 0.28 },
    },
  },
};
