import { z } from "zod";
import { encoderSettingsSchema } from "../encoder/settings.ts";
import { count, trainingConfigSchema } from "../training-config.ts";

export const jointReaderConfigSchema = z.strictObject({
  task: z.literal("joint-reader"),
  reader: z
    .string()
    .min(1)
    .describe("The trained reader to join: a pretrained name or a folder. It stays as it is."),
  annotator: z.string().min(1).describe("That reader's annotator."),
  hidden: count.default(16).describe("The width of the layer that weighs the two models' evidence."),
  // Stored model folders have this key.
  minCount: count.default(1).describe("No effect: this task builds no vocabulary."),
  ...trainingConfigSchema.shape,
  encoder: encoderSettingsSchema,
});

export type JointReaderConfig = z.infer<typeof jointReaderConfigSchema>;

const shared = {
  task: "joint-reader",
  encoder: { name: "FacebookAI/roberta-base", frozenLayers: 12, precision: "int8", window: 256 },
  batchSize: 16,
  epochs: 8,
  learningRate: 0.01,
  decay: 0.9,
} as const;

export const jointReaderPresets: Record<string, z.input<typeof jointReaderConfigSchema>> = {
  "lambada/base": { ...shared, reader: "reader-lambada", annotator: "rules-lambada@1" },
  "cbt/base": { ...shared, reader: "reader-cbt", annotator: "rules-cbt@1" },
};
