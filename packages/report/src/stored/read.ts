import { parseJson, refuseNewerFormat, validate } from "@referent/common";
import { fileSource, readText } from "@referent/common/node";
import type { z } from "zod";

/** Reads JSON that an earlier command wrote. */
export async function readStored<S extends z.ZodType>(
  file: string,
  schema: S,
  version = 1,
): Promise<z.output<S>> {
  const value = parseJson(await readText({ ...fileSource(file), encoding: "utf-8" }), { file });
  refuseNewerFormat(value, version, { file });
  return validate(schema, value, {
    code: "RESULTS_DAMAGED",
    file,
    remedy: "Restore the file, or use a new --out.",
  });
}
