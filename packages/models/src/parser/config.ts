import { z } from "zod";
import { encoderConfigSchema } from "../sentence/config.ts";
import { count } from "../training-config.ts";

export const parserConfigSchema = z.strictObject({
  task: z.literal("parser"),
  spanUnits: count.default(160).describe("The width of the vectors that score a span's two ends."),
  labelUnits: count.default(128).describe("The hidden layer that labels a phrase."),
  ...encoderConfigSchema.shape,
});

export type ParserConfig = z.infer<typeof parserConfigSchema>;

export const parserPresets: Record<string, z.input<typeof parserConfigSchema>> = {
  "parser/default": {
    task: "parser",
    vocabularySize: 37_000,
    lstmUnits: 160,
    learningRate: 0.003,
    decay: 0.8,
    clip: 5,
    epochs: 6,
  },
};
