import type { Corrections } from "@referent/cast";
import { readConfigFile, type WriteOptions, writeAtomic, writeJson } from "@referent/common/node";
import { castAsYaml, castIn, editable } from "../cast-text.ts";

/**
 * Reads a YAML or JSON file with the keys `cast`, `fixed` and `narration`, as options for `speakers` or `script`.
 *
 * @example
 * await speakers(novel, await readCast("cast.yaml"));
 */
export async function readCast(file: string): Promise<Corrections> {
  return castIn(await readConfigFile(file));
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
