import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { ReferentError } from "@referent/common";
import { explained, isDraft, isLock, outputTaken } from "@referent/common/node";
import type { Backend } from "@referent/engine";
import type { Config } from "@referent/models";
import { type Fingerprinted, RUN_FILES, type RunRecord, readRun } from "./run-record.ts";

/** What makes two runs the same run. */
export interface Identity {
  config: Config;
  seed: number;
  data: Record<"train" | "valid", Fingerprinted> &
    Partial<Record<"vectors" | "init" | "encoder", Fingerprinted>>;
}

/** A run's length may change when it is resumed. */
const MAY_CHANGE = ["epochs", "steps", "moreWhileImproving"];

/** Each setting by its dotted key, as `--set` names it. */
function flattened(settings: object, prefix = ""): [string, string][] {
  return Object.entries(settings).flatMap(([key, value]): [string, string][] =>
    value?.constructor === Object
      ? flattened(value, `${prefix}${key}.`)
      : [[prefix + key, JSON.stringify(value)]],
  );
}

function changedSettings(stored: object, wanted: object): string[] {
  const [before, now] = [stored, wanted].map((settings) => new Map(flattened(settings)));
  return [...new Set([...now.keys(), ...before.keys()])]
    .filter((key) => before.get(key) !== now.get(key) && !MAY_CHANGE.includes(key))
    .map((key) => `${key} was ${before.get(key) ?? "not set"} and is now ${now.get(key) ?? "not set"}`);
}

function changedEncoder({ encoder: before }: Identity["data"], { encoder: now }: Identity["data"]): string[] {
  return before && now && before.sha256 !== now.sha256
    ? [`the weights of the encoder ${now.path} have changed`]
    : [];
}

function changedData(stored: Identity["data"], wanted: Identity["data"]): string[] {
  const contents = { train: "examples", valid: "examples", vectors: "words or values", init: "weights" };
  return (["train", "valid", "vectors", "init"] as const).flatMap((part) => {
    const [before, now] = [stored[part], wanted[part]];
    if (before?.sha256 === now?.sha256) return [];
    if (before && now) return `the --${part} ${contents[part]} differ from those that were in ${before.path}`;
    return `--${part} was ${before?.path ?? "not given"} and is now ${now?.path ?? "not given"}`;
  });
}

/** Another back end or number of threads rounds differently, which is worth a word but no refusal. */
export function describeChangedCompute(stored: RunRecord, { name, threads }: Backend): string | undefined {
  const changed = changedSettings(
    { backend: stored.backend, threads: stored.threads },
    { backend: name, threads },
  );
  if (changed.length === 0) return undefined;
  return `In this run ${changed.join("; ")}, so it may not end with the same bytes as an unbroken one.`;
}

/** Checks, without changing anything, that this run may use `folder`. Returns the run that it resumes. */
export async function checkRunFolder(
  folder: string,
  wanted: Identity,
  resume: boolean,
): Promise<RunRecord | undefined> {
  if (!existsSync(folder)) return undefined;
  const names = await explained(readdir(folder), folder);
  if (names.every((name) => isLock(name) || isDraft(name))) return undefined;
  if (!names.includes(RUN_FILES.record)) throw outputTaken(folder, "other files");
  if (!resume)
    throw outputTaken(folder, "another run", "Add --resume to continue that run, or choose another --out.");
  const stored = await readRun(folder);
  const changed = [
    ...changedSettings({ ...stored.config, seed: stored.seed }, { ...wanted.config, seed: wanted.seed }),
    ...changedData(stored.data, wanted.data),
    ...changedEncoder(stored.data, wanted.data),
  ];
  if (changed.length === 0) return stored;
  throw new ReferentError({
    code: "RESUME_MISMATCH",
    file: folder,
    cause: `this folder holds another run: ${changed.join("; ")}`,
    remedy: "Resume with the same settings and data, or start from its weights with --init and a new --out.",
  });
}

/** A run cannot be cut back: its record would then promise less training than its weights have had. */
export function refuseShortening(folder: string, reached: number, last: number): void {
  if (reached <= last) return;
  throw new ReferentError({
    code: "RESUME_MISMATCH",
    file: folder,
    cause: `this run has reached step ${reached}, and these settings would end it at step ${last}`,
    remedy: "Raise epochs or steps, or train the shorter run into a new --out.",
  });
}

/** Removes what a killed process was in the middle of writing. Only for the holder of the lock. */
export async function removeDrafts(folder: string): Promise<void> {
  for (const place of [folder, join(folder, RUN_FILES.best)].filter(existsSync)) {
    for (const name of (await readdir(place)).filter(isDraft)) await rm(join(place, name), { force: true });
  }
}
