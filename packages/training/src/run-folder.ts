import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { ReferentError, UsageError } from "@referent/common";
import { explainSystemError } from "@referent/common/node";
import type { Config } from "@referent/models";
import { refuseLocked } from "./lock.ts";
import { RUN_FILES, type RunRecord, readRun } from "./run-record.ts";

/** What makes two runs the same run. */
export interface Identity {
  config: Config;
  seed: number;
  data: Record<"train" | "valid", { sha256: string }>;
}

/** A run may be made longer when it is resumed. */
const MAY_CHANGE = ["epochs", "steps", "moreWhileImproving"];

function differences(stored: RunRecord, wanted: Identity): string[] {
  const flat = ({ config, seed }: Identity): Map<string, string> =>
    new Map(Object.entries({ ...config, seed }).map(([key, value]) => [key, JSON.stringify(value)]));
  const before = flat(stored);
  const settings = [...flat(wanted)]
    .filter(([key, value]) => before.get(key) !== value && !MAY_CHANGE.includes(key))
    .map(([key, value]) => `${key} was ${before.get(key) ?? "not set"} and is now ${value}`);
  const data = (["train", "valid"] as const)
    .filter((part) => stored.data[part].sha256 !== wanted.data[part].sha256)
    .map((part) => `the --${part} examples differ from those that were in ${stored.data[part].path}`);
  return [...settings, ...data];
}

const isDraft = (name: string): boolean => name.startsWith(".") && name.endsWith(".partial");

/** Checks, without changing anything, that this run may use `folder`. */
export async function checkRunFolder(folder: string, wanted: Identity, resume: boolean): Promise<void> {
  if (!existsSync(folder)) return;
  const names = await readdir(folder).catch((error) => Promise.reject(explainSystemError(error, folder)));
  await refuseLocked(folder);
  if (names.every((name) => name === RUN_FILES.lock || isDraft(name))) return;
  const holdsRun = names.includes(RUN_FILES.record);
  if (!holdsRun || !resume) {
    throw new UsageError({
      code: "OUTPUT_EXISTS",
      file: folder,
      cause: `this folder holds ${holdsRun ? "another run" : "other files"}, and was left as it is`,
      remedy: holdsRun
        ? "Add --resume to continue that run, or choose another --out."
        : "Choose a new or empty --out.",
    });
  }
  const changed = differences(await readRun(folder), wanted);
  if (changed.length === 0) return;
  throw new ReferentError({
    code: "RESUME_MISMATCH",
    file: folder,
    cause: `this folder holds another run: ${changed.join("; ")}`,
    remedy: "Resume with the same settings and data, or start from its weights with --init and a new --out.",
  });
}

/** Removes what a killed process was in the middle of writing. Only for the holder of the lock. */
export async function removeDrafts(folder: string): Promise<void> {
  for (const place of [folder, join(folder, RUN_FILES.best)].filter(existsSync)) {
    for (const name of (await readdir(place)).filter(isDraft)) await rm(join(place, name), { force: true });
  }
}
