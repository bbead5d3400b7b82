import { fileURLToPath } from "node:url";
import {
  configAt,
  DATA_SETS,
  readGridFile,
  readSettingsFile,
  refuseUnknownVariants,
  type SettingsFile,
  seedsSchema,
  settingsSchema,
  type Variant,
  variantsOf,
} from "@referent/experiments/node";
import { z } from "zod";

const sizesSchema = z.strictObject({
  /** Of the grid's variants; by default, all. */
  only: z.array(z.string()).min(1).optional(),
  seeds: seedsSchema.default([1]),
  /** Config keys for every variant, and then for single ones. */
  set: settingsSchema.optional(),
  variants: z.record(z.string(), settingsSchema).default({}),
  /** Start from GloVe, if the data folder has it. `learnt`: or else from vectors that are learnt from its novels. */
  vectors: z.union([z.boolean(), z.literal("learnt")]).default(false),
  /** What a reader's training examples are mined from: how many books, which blanks, and how many are kept. */
  books: z.int().positive().optional(),
  blanks: z.string().optional(),
  examples: z.int().positive().optional(),
  /** For `anaphora`: the kinds of clause to mine from treebanks and `books` novels. GUM is then only tested on. */
  clauses: z
    .array(z.enum(["embedded", "main", "natural"]))
    .min(1)
    .optional(),
});

const scaleSchema = z.strictObject({
  formatVersion: z.literal([1, 2]).optional(),
  lambada: sizesSchema.optional(),
  cbt: sizesSchema.optional(),
  "shell-nouns": sizesSchema.optional(),
  anaphora: sizesSchema.optional(),
});

export const EXPERIMENT_NAMES = DATA_SETS;

export type ExperimentName = (typeof DATA_SETS)[number];
export type Sizes = z.infer<typeof sizesSchema>;
export type Scale = SettingsFile<z.infer<typeof scaleSchema>>;

export function readScale(source: string): Promise<Scale> {
  return readSettingsFile(source, fileURLToPath(new URL("../scales", import.meta.url)), scaleSchema, 2);
}

/** A ready grid's variants, at the size that `scale` gives this experiment. */
export async function scaledVariants(
  { placeOf }: Scale,
  name: ExperimentName,
  sizes: Sizes,
  grid: string,
): Promise<Variant[]> {
  const file = await readGridFile(grid);
  const own = new Map(Object.entries(sizes.variants));
  refuseUnknownVariants(file, sizes.only ?? [], placeOf(name, "only"));
  refuseUnknownVariants(file, [...own.keys()], placeOf(name, "variants"));
  const variants = await variantsOf(file, sizes.only);
  for (const variant of variants) {
    const shared = await configAt(placeOf(name, "set"), variant.config, sizes.set);
    variant.config = await configAt(placeOf(name, "variants", variant.name), shared, own.get(variant.name));
  }
  return variants;
}
