import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Place, refuseNewerFormat, suggest, UsageError, validate } from "@referent/common";
import { fingerprint, readConfigFile } from "@referent/common/node";
import { type Config, PRESET_NAMES, resolveConfig, type Settings } from "referent/node";
import { z } from "zod";
import type { DataFile } from "./jobs/job.ts";

const NAME_RULE = "a name is up to 60 letters, digits and . _ + -, and starts with no symbol";

/** It becomes part of a folder's name. */
export const nameSchema = z.string().regex(/^[a-z0-9][\w.+-]{0,59}$/i, NAME_RULE);

export const byName = <S extends z.ZodType>(schema: S): z.ZodRecord<z.ZodString, S> =>
  z.record(nameSchema, schema, { error: ({ code }) => (code === "invalid_key" ? NAME_RULE : undefined) });

export const pathSchema = z.string().min(1);
export const settingsSchema = z.record(z.string(), z.unknown());

export interface SettingsFile<T> {
  value: T;
  /** The file's own name, without its ending. */
  name: string;
  placeOf(...path: PropertyKey[]): Place;
  /** A path that the file gives, as seen from the file. */
  locate(path: string): string;
}

export const readyFolder = (kind: "experiments" | "searches"): string =>
  fileURLToPath(new URL(`../ready/${kind}`, import.meta.url));

function findFile(source: string, ready: string): string {
  if (existsSync(source) && !statSync(source).isDirectory()) return source;
  const names = readdirSync(ready).map((file) => basename(file, ".yaml"));
  if (names.includes(source)) return join(ready, `${source}.yaml`);
  throw new UsageError({
    code: "SETTINGS_NOT_FOUND",
    file: source,
    cause: "this is neither a file nor the name of a ready one",
    remedy: suggest(source, names),
  });
}

/** Reads the YAML or JSON file `source`, or the one of that name in the folder `ready`. */
export async function readSettingsFile<S extends z.ZodType>(
  source: string,
  ready: string,
  schema: S,
  newestVersion = 1,
): Promise<SettingsFile<z.output<S>>> {
  const file = findFile(source, ready);
  const { value, lineOf } = await readConfigFile(file);
  refuseNewerFormat(value, newestVersion, { file });
  const remedy = `The files in ${ready} are examples.`;
  return {
    value: validate(schema, value, {
      code: "SETTINGS_INVALID",
      file,
      lineOf,
      remedy,
      errorClass: UsageError,
    }),
    name: basename(file, extname(file)),
    placeOf: (...path) => ({ file, line: lineOf(path) }),
    locate: (path) => resolve(dirname(file), path),
  };
}

/** As `resolveConfig`, with a fault blamed on the place that asked for it. */
export async function configAt(place: Place, base: string | Config, settings?: Settings): Promise<Config> {
  try {
    return await resolveConfig(base, settings);
  } catch (error) {
    throw error instanceof UsageError && !error.fault.file
      ? new UsageError({ ...error.fault, ...place })
      : error;
  }
}

/** A `preset` key names a preset, or a config file. */
export function presetOrFile({ locate }: SettingsFile<unknown>, preset: string): string {
  return !PRESET_NAMES.includes(preset) && /\.(ya?ml|json)$/i.test(preset) ? locate(preset) : preset;
}

export async function dataFile(path: string): Promise<DataFile> {
  return { path: resolve(path), key: await fingerprint(path) };
}

export function noData(file: string | undefined, split: string): UsageError {
  return new UsageError({
    code: "SPLIT_MISSING",
    file,
    cause: `no ${split} examples are named`,
    remedy: "Give --train and --valid, or name them under `splits` in the file.",
  });
}
