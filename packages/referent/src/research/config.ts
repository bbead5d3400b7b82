import { existsSync, statSync } from "node:fs";
import { enforceLimit, excerpt, ReferentError, UsageError } from "@referent/common";
import { readConfigFile } from "@referent/common/node";
import { type Config, PRESET_NAMES, parseConfig, preset } from "@referent/models";

/** Values by config key. A dot reaches inside, as in `features.speaker`. */
export type Settings = Record<string, unknown>;

const isObject = (value: unknown): value is Settings =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function withValue(target: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return isObject(target) && isObject(value) ? merge(target, value) : value;
  const object = isObject(target) ? target : {};
  return { ...object, [key]: withValue(Object.hasOwn(object, key) ? object[key] : undefined, rest, value) };
}

function pathOf(key: string): string[] {
  const path = key.split(".");
  enforceLimit("depth", path.length, `the key ${excerpt(key)} has`, {});
  return path;
}

function merge(base: unknown, settings: Settings): unknown {
  return Object.entries(settings).reduce(
    (result, [key, value]) => withValue(result, pathOf(key), value),
    base,
  );
}

/** Reads `key=value` as typed after `--set`. The value is JSON or a number if it can be, and else text. */
export function parseSetting(text: string): [key: string, value: unknown] {
  const [, key, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (key === undefined) {
    throw new UsageError({
      code: "SETTING_INVALID",
      cause: `${excerpt(text)} is not key=value`,
      remedy: "Write it like epochs=4.",
    });
  }
  try {
    return [key.trim(), JSON.parse(value)];
  } catch {
    return [key.trim(), Number.isFinite(Number(value)) ? Number(value) : value];
  }
}

async function readConfig(file: string): Promise<Config> {
  const { value, lineOf } = await readConfigFile(file);
  if (!isObject(value)) return parseConfig(value, { file, line: 1 });
  const { preset: base, ...settings } = value;
  for (const [key, command] of Object.entries({ variants: "experiment", space: "search" })) {
    if (!(key in settings)) continue;
    throw new UsageError({
      code: "CONFIG_INVALID",
      file,
      line: lineOf([key]),
      cause: `a file with "${key}" describes many runs, and a config only one`,
      remedy: `Give this file to \`referent ${command}\`.`,
    });
  }
  try {
    return parseConfig(
      merge(
        base === undefined ? {} : preset(typeof base === "string" ? base : JSON.stringify(base)),
        settings,
      ),
      { file, lineOf },
    );
  } catch (error) {
    if (!(error instanceof ReferentError) || error.fault.file) throw error;
    const line = error instanceof UsageError ? lineOf(["preset"]) : undefined;
    throw new UsageError({ ...error.fault, file, line });
  }
}

/** A preset's name, a YAML or JSON file (which may start from a `preset`) or a config, with `settings` on top. */
export async function resolveConfig(source: string | Config, settings: Settings = {}): Promise<Config> {
  if (typeof source !== "string") return parseConfig(merge(source, settings));
  const isFile = /\.(ya?ml|json)$/i.test(source) || (existsSync(source) && !statSync(source).isDirectory());
  const base = isFile && !PRESET_NAMES.includes(source) ? await readConfig(source) : preset(source);
  return parseConfig(merge(base, settings));
}
