import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { UsageError, validate } from "@referent/common";
import { explained } from "@referent/common/node";
import {
  type Dealing,
  dealFolds,
  dealingSchema,
  INNER_NOTE,
  innerSplits,
  MOST_FOLDS,
} from "../folds/deal.ts";
import type { DataFile } from "../jobs/job.ts";
import { dataFile, noData, type SettingsFile } from "../settings-file.ts";
import type { Fold, Grid } from "./grid.ts";

type Splits = Record<string, string | undefined>;

/** The keys of a grid's file that say where its examples are. `dealing` is a `folds` that gives a count. */
export interface DataKeys {
  splits: Record<string, string>;
  folds?: string | Record<string, Record<string, string>>;
  dealing?: Dealing;
}

export interface DataChanges {
  train?: string;
  valid?: string;
  test?: string;
  /** How many folds to deal the documents into, or the folder from `split --folds`. */
  folds?: string | number;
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

/** A word of digits is a count, unless a folder has that name. */
function dealingOf({ dealing }: DataKeys, { folds }: DataChanges): Dealing | undefined {
  if (folds === undefined) return dealing;
  if (typeof folds === "string" && (!/^\d+$/.test(folds) || existsSync(folds))) return undefined;
  return validate(
    dealingSchema,
    { ...dealing, count: Number(folds) },
    {
      code: "SETTINGS_INVALID",
      remedy: `Ask for 2 to ${MOST_FOLDS} folds.`,
      errorClass: UsageError,
    },
  );
}

/** Finds and hashes a grid's files of examples, and deals their documents where it asks for that. */
export async function readGridData(
  { value, locate, placeOf }: SettingsFile<DataKeys>,
  changes: DataChanges,
): Promise<Pick<Grid, "folds" | "crossValidation"> & { notes?: string[] }> {
  const located = (splits: Record<string, string>): Splits =>
    Object.fromEntries(Object.entries(splits).map(([split, path]) => [split, locate(path)]));
  const shared = located(value.splits);
  for (const split of ["train", "valid", "test"] as const) shared[split] = changes[split] ?? shared[split];

  async function hashed(own: Splits, required: string[]): Promise<Fold["splits"]> {
    const splits: Record<string, DataFile> = Object.create(null);
    for (const [split, path] of Object.entries({ ...shared, ...own })) {
      if (path !== undefined) splits[split] = await dataFile(path);
    }
    for (const split of required) if (!splits[split]) throw noData(placeOf().file, split);
    return splits as Fold["splits"];
  }

  async function listed(): Promise<[name: string | undefined, Splits][]> {
    if (changes.folds !== undefined) {
      if (changes.train === undefined && changes.valid === undefined) return foldsIn(String(changes.folds));
      throw new UsageError({
        code: "OPTION_INVALID",
        cause: "a folder of folds cannot be used with --train or --valid, since it holds its own",
        remedy: "Leave those out, or give --folds a number.",
      });
    }
    if (value.folds === undefined || changes.train !== undefined) return [[undefined, {}]];
    if (typeof value.folds === "string") return foldsIn(locate(value.folds));
    return Object.entries(value.folds).map(([name, splits]) => [name, located(splits)]);
  }

  const dealing = dealingOf(value, changes);
  if (dealing) {
    const { splits, ...dealt } = await dealFolds(await hashed({}, ["train"]), dealing, placeOf("folds"));
    return { folds: [{ splits: splits as Fold["splits"] }], ...dealt };
  }
  const folds: Fold[] = [];
  const isFolder =
    changes.folds !== undefined || (typeof value.folds === "string" && changes.train === undefined);
  for (const [name, own] of await listed()) {
    const splits = await hashed(own, ["train", "valid"]);
    // `split --folds` calls the held-out part `valid`.
    const isHeldOut = isFolder && own.valid !== undefined && own.test === undefined;
    folds.push({
      name,
      splits,
      ...(isHeldOut && { inner: (await innerSplits(splits.train.path, [[]]))[0] }),
    });
  }
  return { folds, ...(folds.some(({ inner }) => inner) && { notes: [INNER_NOTE] }) };
}
