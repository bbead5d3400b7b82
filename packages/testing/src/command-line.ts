import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const cli = join(root, "apps/cli/bin/referent.js");

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Standard output, parsed, after a success with `--json`. */
  json: unknown;
}

/** Runs the built command line. */
export function referent(args: string[], options: SpawnSyncOptions = {}): Outcome {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
    // Past the default of 1 MB the child is killed, unless it happens to have ended.
    maxBuffer: Number.POSITIVE_INFINITY,
    ...options,
    encoding: "utf8",
  });
  const json = status === 0 && args.includes("--json") ? JSON.parse(stdout) : undefined;
  return { status, stdout, stderr, json };
}
