import { type Place, suggest, UsageError } from "@referent/common";
import { DATA_SETS } from "@referent/report/node";
import type { Settings } from "referent/node";
import { z } from "zod";
import { type Dealing, dealingSchema } from "../folds/deal.ts";
import {
  byName,
  configAt,
  dataFile,
  nameSchema,
  pathSchema,
  presetOrFile,
  readSettingsFile,
  readyFolder,
  type SettingsFile,
  settingsSchema,
} from "../settings-file.ts";
import type { Grid, Variant } from "./grid.ts";
import { type DataChanges, type DataKeys, readGridData } from "./grid-data.ts";

const splitsSchema = byName(pathSchema);
const notEmpty = (record: object): boolean => Object.keys(record).length > 0;

export const seedsSchema = z
  .array(z.int().nonnegative())
  .min(1)
  .refine((seeds) => new Set(seeds).size === seeds.length, "a seed is listed twice");

const variantSchema = z.strictObject({ preset: pathSchema.optional(), set: settingsSchema.optional() });

/** `5` is short for `{count: 5}`. */
const foldsSchema = z.union([
  dealingSchema.shape.count.transform((count) => dealingSchema.parse({ count })),
  dealingSchema,
  pathSchema,
  byName(splitsSchema).refine(notEmpty, "name a fold"),
]);

const isDealing = (folds: z.infer<typeof foldsSchema> | undefined): folds is Dealing =>
  typeof folds === "object" && typeof folds.count === "number";

const writtenSchema = z.strictObject({
  formatVersion: z.literal(1).optional(),
  name: nameSchema.optional(),
  data: z.enum(DATA_SETS).optional(),
  ...variantSchema.shape,
  variants: byName(variantSchema.nullable()).refine(notEmpty, "name at least one variant"),
  seeds: seedsSchema.default([1]),
  splits: splitsSchema.default({}),
  folds: foldsSchema.optional(),
  vectors: pathSchema.optional(),
  minutes: z.number().positive().optional(),
});

type GridKeys = Omit<z.infer<typeof writtenSchema>, "folds"> & Omit<DataKeys, "splits">;

const gridSchema = writtenSchema.transform(
  ({ folds, ...rest }): GridKeys => (isDealing(folds) ? { ...rest, dealing: folds } : { ...rest, folds }),
);

export type GridFile = SettingsFile<GridKeys>;

/** What the command line puts on top of the file. Paths are as seen from the working folder. */
export interface GridChanges extends DataChanges {
  only?: string[];
  set?: Settings;
  seeds?: number[];
  vectors?: string;
  minutes?: number;
}

export const readGridFile = (source: string): Promise<GridFile> =>
  readSettingsFile(source, readyFolder("experiments"), gridSchema);

export function refuseUnknownVariants({ value }: GridFile, names: string[], place: Place = {}): void {
  const known = Object.keys(value.variants);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const cause = `there is no variant "${unknown}"`;
  throw new UsageError({ ...place, code: "VARIANT_UNKNOWN", cause, remedy: suggest(unknown, known) });
}

/** Each variant's whole config: its preset, then the file's `set`, and then its own. */
export async function variantsOf(file: GridFile, only?: string[]): Promise<Variant[]> {
  const { value, placeOf } = file;
  refuseUnknownVariants(file, only ?? []);
  const variants: Variant[] = [];
  for (const [name, own] of Object.entries(value.variants)) {
    if (only && !only.includes(name)) continue;
    const preset = own?.preset ?? value.preset;
    if (preset === undefined) {
      throw new UsageError({
        ...placeOf("variants", name),
        code: "SETTINGS_INVALID",
        cause: `the variant "${name}" has no preset to start from`,
        remedy: "Give it a `preset`, or give one for all at the top of the file.",
      });
    }
    const presetPlace = own?.preset ? placeOf("variants", name, "preset") : placeOf("preset");
    const base = await configAt(presetPlace, presetOrFile(file, preset));
    const shared = await configAt(placeOf("set"), base, value.set);
    variants.push({
      name,
      preset,
      config: await configAt(placeOf("variants", name, "set"), shared, own?.set),
    });
  }
  return variants;
}

/** Reads a grid, checks every config in it, and hashes its data. */
export async function readGrid(source: string, changes: GridChanges = {}): Promise<Grid> {
  const file = await readGridFile(source);
  const { name = file.name, data, seeds, minutes } = file.value;
  const variants = await variantsOf(file, changes.only);
  for (const variant of variants) variant.config = await configAt({}, variant.config, changes.set);
  const vectors = changes.vectors ?? (file.value.vectors && file.locate(file.value.vectors));
  const { notes, ...examples } = await readGridData(file, changes);
  return {
    heading: { name, data, ...(notes && { notes }) },
    variants,
    seeds: [...new Set(changes.seeds ?? seeds)],
    ...examples,
    vectors: vectors ? await dataFile(vectors) : undefined,
    minutes: changes.minutes ?? minutes,
  };
}
