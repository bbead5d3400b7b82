import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ReferentError } from "@referent/common";
import { explainSystemError } from "@referent/common/node";
import { decodeModel, MODEL_FILES, type StoredModel } from "@referent/models";
import { RUN_FILES } from "@referent/training";
import { PRETRAINED_NAMES, pretrainedFiles } from "../platform/pretrained.ts";

function folderOf(path: string): string {
  const folder = [path, join(path, RUN_FILES.best)].find((place) =>
    existsSync(join(place, MODEL_FILES.manifest)),
  );
  if (folder !== undefined) return folder;
  const unfinished = existsSync(join(path, RUN_FILES.record));
  throw new ReferentError({
    code: "MODEL_NOT_FOUND",
    file: path,
    cause: unfinished ? "this run has not saved a model yet" : "there is no model folder or run folder here",
    remedy: unfinished
      ? "Let it reach its first validation, or continue it with --resume."
      : `Name the --out folder of \`referent train\` or \`export\`, or one of ${PRETRAINED_NAMES.join(", ")}.`,
  });
}

/** Reads a pretrained model, a model folder, or a run folder's best. `./ranker` is a folder, `ranker` is ours. */
export async function readModel(source: string): Promise<StoredModel> {
  const read = (file: string): Promise<Uint8Array> =>
    readFile(file).catch((error) => Promise.reject(explainSystemError(error, file)));
  const pretrained = pretrainedFiles(source);
  if (pretrained) return decodeModel(source, (name) => read(fileURLToPath(pretrained[name])));
  const folder = folderOf(source.startsWith("file://") ? fileURLToPath(source) : source);
  return decodeModel(folder, (name) => read(join(folder, name)));
}
