import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ReferentError } from "@referent/common";
import { explainSystemError } from "@referent/common/node";
import { RUN_FILES } from "referent/node";
import { RESULTS_FILE } from "./stored/results.ts";
import { STUDY_FILE } from "./stored/study.ts";

/** In the order in which they claim a folder. */
const MARKERS = { experiments: RESULTS_FILE, searches: STUDY_FILE, runs: RUN_FILES.record };

type Kind = keyof typeof MARKERS;
type Found = { kind: Kind; folder: string; real: string };

async function walk(folder: string, above: string[] = []): Promise<Found[]> {
  const real = await realpath(folder);
  if (above.includes(real)) return [];
  const names = (await readdir(folder)).sort();
  const kind = (Object.keys(MARKERS) as Kind[]).find((one) => names.includes(MARKERS[one]));
  if (kind) return [{ kind, folder, real }];
  const found: Found[] = [];
  for (const name of names.filter((one) => !one.startsWith(".") && one !== "node_modules")) {
    const entry = await stat(join(folder, name)).catch(() => undefined);
    if (entry?.isDirectory()) found.push(...(await walk(join(folder, name), [...above, real])));
  }
  return found;
}

async function below(path: string): Promise<Found[]> {
  try {
    if ((await stat(path)).isDirectory()) return await walk(path);
    return Object.values(MARKERS).includes(basename(path)) ? await walk(dirname(path)) : [];
  } catch (error) {
    throw explainSystemError(error, path);
  }
}

const isPredictions = (path: string): boolean => /\.(jsonl|csv|tsv)(\.gz)?$/i.test(path);

/** The experiment, search and plain run folders at or below `paths`, each once, and the files of predictions among them. */
export async function findFolders(paths: readonly string[]): Promise<Record<Kind | "outside", string[]>> {
  const folders = {
    experiments: [] as string[],
    searches: [] as string[],
    runs: [] as string[],
    outside: [] as string[],
  };
  const seen = new Set<string>();
  for (const path of paths) {
    const found = await below(path);
    if (found.length === 0 && isPredictions(path)) folders.outside.push(path);
    else if (found.length === 0) {
      throw new ReferentError({
        code: "REPORT_NOTHING_FOUND",
        file: path,
        cause: "found no experiment, search or run here",
        remedy: "Name a folder that `referent experiment`, `search` or `train` wrote, or one above it.",
      });
    }
    for (const { kind, folder, real } of found) {
      if (!seen.has(real)) folders[kind].push(folder);
      seen.add(real);
    }
  }
  return folders;
}
