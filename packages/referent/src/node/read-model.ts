import { existsSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { enforceLimit, ReferentError } from "@referent/common";
import { explainSystemError } from "@referent/common/node";
import { decodeModel, MODEL_FILES, type StoredModel } from "@referent/models";
import { PRETRAINED_NAMES, pretrainedFiles } from "../platform/pretrained.ts";

async function folderOf(path: string): Promise<string> {
  const { RUN_FILES } = await import("@referent/training");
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

/** The most that Node reads at once. */
const LARGEST_WEIGHTS = 2 ** 31 - 1;

/** A folder may come from anyone, so its files must be plain ones that lie inside it. */
async function refuseUnsafe(file: string, root: string): Promise<void> {
  const refuse = (cause: string): never => {
    throw new ReferentError({
      code: "MODEL_UNSAFE",
      file,
      cause,
      remedy: "If you trust the folder, copy it with `cp -RL`, which replaces links by files.",
    });
  };
  if (!(await realpath(file)).startsWith(join(await realpath(root), sep)))
    refuse("this links to a file outside the model's folder");
  const found = await stat(file);
  if (!found.isFile()) refuse("this is not a plain file");
  if (!file.endsWith(MODEL_FILES.weights)) enforceLimit("wholeFile", found.size, "this file is", { file });
  else if (found.size > LARGEST_WEIGHTS)
    throw new ReferentError({
      code: "FILE_TOO_LARGE",
      file,
      cause: "the weights are over 2 GB, which is the limit",
      remedy: "Check that this is the right file.",
    });
}

async function read(file: string, root?: string): Promise<Uint8Array> {
  try {
    if (root !== undefined) await refuseUnsafe(file, root);
    return await readFile(file);
  } catch (error) {
    throw explainSystemError(error, file);
  }
}

/** The pretrained models lie beside the code, unless a bundler has taken the code away. */
function pretrainedPath(url: URL): string {
  if (existsSync(url)) return fileURLToPath(url);
  throw new ReferentError({
    code: "MODEL_NOT_FOUND",
    file: fileURLToPath(url),
    cause: "a file of a pretrained model is missing",
    remedy:
      "If this program is bundled, leave Referent out, as with esbuild's --external:referent. Otherwise install it again.",
  });
}

/** Reads a pretrained model, a model folder, or a run folder's best. `./ranker` is a folder, `ranker` is ours. */
export async function readModel(source: string): Promise<StoredModel> {
  const pretrained = pretrainedFiles(source);
  if (pretrained) return decodeModel(source, (name) => read(pretrainedPath(pretrained[name])));
  const root = source.startsWith("file://") ? fileURLToPath(source) : source;
  const folder = await folderOf(root);
  return decodeModel(folder, (name) => read(join(folder, name), root));
}
