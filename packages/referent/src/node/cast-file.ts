import { type Corrections, correctionsSchema } from "@referent/cast";
import { UsageError, validate } from "@referent/common";
import { readConfigFile, type WriteOptions, writeAtomic, writeJson } from "@referent/common/node";

/**
 * Reads a YAML or JSON file with the keys `cast` and `fixed`, as options for `speakers` or `script`.
 *
 * @example
 * await speakers(novel, await readCast("cast.yaml"));
 */
export async function readCast(file: string): Promise<Corrections> {
  const { value, lineOf } = await readConfigFile(file);
  const remedy =
    "Correct this line. Under `cast`, each character has a name, and aliases that are theirs alone.";
  return validate(correctionsSchema, value, {
    code: "CAST_INVALID",
    file,
    lineOf,
    remedy,
    errorClass: UsageError,
  });
}

/** Saves a cast, such as a result's `characters`, to be edited. It is YAML, unless the name ends in `.json`. */
export async function writeCast(
  file: string,
  { cast = [], fixed = [] }: Corrections,
  options?: WriteOptions,
): Promise<void> {
  const members = cast.map(({ name, aliases = [], gender = null, lines }) => ({
    name,
    aliases,
    gender,
    lines,
  }));
  const saved = { cast: members, fixed };
  if (/\.json$/i.test(file)) return writeJson(file, saved, options);
  const { stringify } = await import("yaml");
  return writeAtomic(file, stringify(saved, { aliasDuplicateObjects: false }), options);
}
