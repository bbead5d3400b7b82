import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fingerprint } from "@referent/common/node";
import { keyOf } from "@referent/experiments/node";

export const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const built = (...packages: string[]): string[] => packages.map((name) => `packages/${name}/dist`);
const READING = [...built("common", "corpus", "annotate"), "packages/pretrained/frozen"];

/** The built code that decides each stage's output. A change to the report retrains nothing. */
const CODE = {
  prepare: [
    ...READING,
    ...["commands/prepare", "commands/mine", "commands/split.js", "write-anaphora.js"].map(
      (path) => `apps/cli/dist/${path}`,
    ),
    "apps/pipelines/dist/prepare.js",
    "apps/pipelines/dist/pretrain/run-command.js",
  ],
  parse: [
    ...built("engine", "models"),
    "packages/pretrained/models/parser",
    "apps/cli/dist/built-in-parser.js",
  ],
  train: [
    ...READING,
    ...built("engine", "backend-cpu", "backend-gpu", "models", "training", "referent"),
    "packages/backend-cpu/c",
    "apps/cli/dist/commands/train.js",
    "packages/experiments/dist/jobs/run-job.js",
  ],
  report: [...built("stats", "experiments"), "apps/cli/dist", "apps/pipelines/dist"],
};

export type CodeKeys = Record<keyof typeof CODE, string>;

export async function hashCode(): Promise<CodeKeys> {
  const hash = async (paths: string[]): Promise<string> =>
    keyOf(await Promise.all(paths.map(inRepository).filter(existsSync).map(fingerprint)));
  const keys = Object.entries(CODE).map(async ([stage, paths]) => [stage, await hash(paths)]);
  return Object.fromEntries(await Promise.all(keys));
}
