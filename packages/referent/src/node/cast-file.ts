import { type Corrections, correctionsSchema } from "@referent/cast";
import { UsageError, validate } from "@referent/common";
import { readConfigFile, type WriteOptions, writeAtomic, writeJson } from "@referent/common/node";

/**
 * Reads a YAML or JSON file with the keys `cast`, `fixed` and `narration`, as options for `speakers` or `script`.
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

/** What there is to edit of each character. */
function editable({ cast = [], fixed = [], narration }: Corrections): Corrections {
  const members = cast
    .filter(({ kind }) => kind !== "passing")
    .map(({ name, aliases = [], gender = null, voice, lines }) => ({ name, aliases, gender, voice, lines }));
  return { narration, cast: members, fixed };
}

export async function castAsYaml(corrections: Corrections): Promise<string> {
  const { stringify } = await import("yaml");
  return stringify(editable(corrections), { aliasDuplicateObjects: false });
}

/** Saves a cast, such as a result's `characters`, to be edited. It is YAML, unless the name ends in `.json`. */
export async function writeCast(
  file: string,
  corrections: Corrections,
  options?: WriteOptions,
): Promise<void> {
  if (/\.json$/i.test(file)) return writeJson(file, editable(corrections), options);
  return writeAtomic(file, await castAsYaml(corrections), options);
}
