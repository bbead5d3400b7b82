import { z } from "zod";
import { encoderConfigSchema } from "../sentence/config.ts";

export const taggerConfigSchema = z.strictObject({
  task: z.literal("tagger"),
  ...encoderConfigSchema.shape,
});

export type TaggerConfig = z.infer<typeof taggerConfigSchema>;

export const taggerPresets: Record<string, z.input<typeof taggerConfigSchema>> = {
  "tagger/default": {
    task: "tagger",
    vocabularySize: 45_000,
    affixBuckets: 8000,
    dropout: 0.25,
    lowerCase: 0.2,
    learningRate: 0.004,
    decay: 0.8,
    clip: 5,
    epochs: 8,
  },
};
