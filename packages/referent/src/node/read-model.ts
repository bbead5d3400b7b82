import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ReferentError } from "@referent/common";
import { explainSystemError } from "@referent/common/node";
import { decodeModel, MODEL_FILES, type StoredModel } from "@referent/models";
import { RUN_FILES } from "@referent/training";

/** Reads a model folder, or the best model of a run folder. */
export async function readModel(path: string): Promise<StoredModel> {
  const folder = [path, join(path, RUN_FILES.best)].find((place) =>
    existsSync(join(place, MODEL_FILES.manifest)),
  );
  if (folder === undefined) {
    const unfinished = existsSync(join(path, RUN_FILES.record));
    throw new ReferentError({
      code: "MODEL_NOT_FOUND",
      file: path,
      cause: unfinished
        ? "this run has not saved a model yet"
        : `there is no model folder or run folder here`,
      remedy: unfinished
        ? "Let it reach its first validation, or continue it with --resume."
        : "Name the --out folder of `referent train`.",
    });
  }
  return decodeModel(folder, (name) =>
    readFile(join(folder, name)).catch((error) =>
      Promise.reject(explainSystemError(error, join(folder, name))),
    ),
  );
}
