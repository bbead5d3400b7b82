import { z } from "zod";

/** The `encoder` key of a config. */
export const encoderSettingsSchema = z
  .strictObject({
    name: z.string().min(1).describe("A model on the Hugging Face hub, or a folder."),
    sha256: z
      .string()
      .regex(/^[0-9a-f]{64}$/, "expected 64 hexadecimal digits in lower case")
      .optional()
      .describe("Of its model.safetensors. A trained model records it."),
    layers: z.int().positive().optional().describe("Use only this many of its lowest layers."),
    frozenLayers: z.int().min(0).default(0).describe("The lowest layers, which training leaves as they are."),
    adapterRank: z
      .int()
      .min(0)
      .max(1024)
      .default(8)
      .describe("Of the adapters in the other layers. With 0, those layers' own weights are trained."),
    precision: z.enum(["float32", "bfloat16", "int8"]).default("bfloat16"),
    window: z.int().min(4).default(512).describe("The most sub-words that are read at once."),
    overlap: z.int().min(0).default(64).describe("The sub-words that neighbouring windows share."),
    dropout: z.number().min(0).lt(1).default(0.1),
  })
  .refine(({ window, overlap }) => 2 * overlap <= window, {
    path: ["overlap"],
    message: "expected at most half of the window",
  });

export type EncoderSettings = z.infer<typeof encoderSettingsSchema>;
