import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type Place, suggest, UsageError } from "@referent/common";
import { explained } from "@referent/common/node";
import { DATA_SETS } from "@referent/report/node";
import type { Settings } from "referent/node";
import { z } from "zod";
import {
  byName,
  configAt,
  dataFile,
  nameSchema,
  noData,
  pathSchema,
  presetOrFile,
  readSettingsFile,
  readyFolder,
  type SettingsFile,
  settingsSchema,
} from "../settings-file.ts";
import type { Fold, Grid, Variant } from "./plan.ts";

const splitsSchema = byName(pathSchema);
const notEmpty = (record: object): boolean => Object.keys(record).length > 0;

export const seedsSchema = z
  .array(z.int().nonnegative())
  .min(1)
  .refine((seeds) => new Set(seeds).size === seeds.length, "a seed is listed twice");

const variantSchema = z.strictObject({ preset: pathSchema.optional(), set: settingsSchema.optional() });

const gridSchema = z.strictObject({
  formatVersion: z.literal(1).optional(),
  name: nameSchema.optional(),
  data: z.enum(DATA_SETS).optional(),
  ...variantSchema.shape,
  variants: byName(variantSchema.nullable()).refine(notEmpty, "name at least one variant"),
  seeds: seedsSchema.default([1]),
  splits: splitsSchema.default({}),
  folds: z.union([pathSchema, byName(splitsSchema).refine(notEmpty, "name a fold")]).optional(),
  vectors: pathSchema.optional(),
  minutes: z.number().positive().optional(),
});

export type GridFile = SettingsFile<z.infer<typeof gridSchema>>;
type Splits = Record<string, string | undefined>;

/** What the command line puts on top of the file. Paths are as seen from the working folder. */
export interface GridChanges {
  only?: string[];
  set?: Settings;
  seeds?: number[];
  train?: string;
  valid?: string;
  test?: string;
  folds?: string;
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

/** The folds that `referent split --folds` wrote: a folder each, holding a file for each split. */
async function foldsIn(folder: string): Promise<[name: string, Splits][]> {
  const entries = await explained(readdir(folder, { recursive: true }), folder);
  const folds = new Map<string, Splits>();
  for (const entry of entries.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const [, fold, split] = /^([^./\\][^/\\]*)[/\\](train|valid|test)\.jsonl(\.gz)?$/.exec(entry) ?? [];
    if (fold) folds.set(fold, { ...folds.get(fold), [split]: join(folder, entry) });
  }
  if (folds.size > 0) return [...folds];
  throw new UsageError({
    code: "FOLDS_MISSING",
    file: folder,
    cause: "no folder in here holds train.jsonl and valid.jsonl",
    remedy: "Name the --out folder of `referent split --folds`.",
  });
}

async function foldsOf({ value, locate, placeOf }: GridFile, changes: GridChanges): Promise<Fold[]> {
  const located = (splits: Record<string, string>): Splits =>
    Object.fromEntries(Object.entries(splits).map(([split, path]) => [split, locate(path)]));
  const shared = located(value.splits);
  for (const split of ["train", "valid", "test"] as const) shared[split] = changes[split] ?? shared[split];

  async function listed(): Promise<[name: string | undefined, Splits][]> {
    if (changes.folds !== undefined) return foldsIn(changes.folds);
    if (value.folds === undefined || changes.train !== undefined) return [[undefined, {}]];
    if (typeof value.folds === "string") return foldsIn(locate(value.folds));
    return Object.entries(value.folds).map(([name, splits]) => [name, located(splits)]);
  }

  const folds: Fold[] = [];
  for (const [name, own] of await listed()) {
    const splits: Fold["splits"] = Object.create(null);
    for (const [split, path] of Object.entries({ ...shared, ...own })) {
      if (path !== undefined) splits[split] = await dataFile(path);
    }
    for (const split of ["train", "valid"]) if (!splits[split]) throw noData(placeOf().file, split);
    folds.push({ name, splits });
  }
  return folds;
}

/** Reads a grid, checks every config in it, and hashes its data. */
export async function readGrid(source: string, changes: GridChanges = {}): Promise<Grid> {
  const file = await readGridFile(source);
  const { name = file.name, data, seeds, minutes } = file.value;
  const variants = await variantsOf(file, changes.only);
  for (const variant of variants) variant.config = await configAt({}, variant.config, changes.set);
  const vectors = changes.vectors ?? (file.value.vectors && file.locate(file.value.vectors));
  return {
    heading: { name, data },
    variants,
    seeds: [...new Set(changes.seeds ?? seeds)],
    folds: await foldsOf(file, changes),
    vectors: vectors ? await dataFile(vectors) : undefined,
    minutes: changes.minutes ?? minutes,
  };
}
