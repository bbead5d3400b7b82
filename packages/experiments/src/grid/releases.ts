// Finished runs are kept through an upgrade, since training is dear. But two releases may not train alike.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { counted } from "@referent/common";
import { writeAtomic } from "@referent/common/node";
import { releaseHash } from "referent/node";
import type { Job } from "../jobs/job.ts";
import { isTrained } from "../jobs/run-job.ts";

const fileOf = ({ folder }: Job): string => join(folder, "release.txt");

/**
 * Warns if the runs that are trained, and those that are about to be, are not all of one release.
 * Returns what notes a run's release, for when its job has ended well.
 */
export async function watchReleases(
  runs: Job[],
  onNotice?: (message: string) => void,
): Promise<(run: Job) => Promise<void>> {
  const own = await releaseHash();
  const trainedBy = new Map<Job, string>();
  for (const run of runs) {
    if (await isTrained(run).catch(() => false))
      trainedBy.set(run, await readFile(fileOf(run), "utf8").catch(() => "unknown"));
  }
  if (new Set(runs.map((run) => trainedBy.get(run) ?? own)).size > 1) {
    const older = runs.filter((run) => (trainedBy.get(run) ?? own) !== own);
    onNotice?.(
      `warning: ${counted(older.length, "run")} here, such as ${older[0].label}, may have been trained by another release, so a difference may not be the variants'. To train all with this one, give a new --out.`,
    );
  }
  return async (run) => {
    if (!trainedBy.has(run)) await writeAtomic(fileOf(run), own, { overwrite: true });
  };
}
