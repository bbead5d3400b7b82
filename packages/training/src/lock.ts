import { mkdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { ReferentError } from "@referent/common";
import { explainSystemError } from "@referent/common/node";
import { RUN_FILES } from "./run-record.ts";

const HEARTBEAT_MS = 5_000;
/** A process on another machine is taken for dead after this long without a heartbeat. */
const SILENCE_MS = 60_000;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function locked(folder: string, holder: string): ReferentError {
  return new ReferentError({
    code: "RUN_LOCKED",
    file: folder,
    cause: `${holder} is training in this folder`,
    remedy: `Wait for it or stop it. If it has ended, delete ${RUN_FILES.lock} there.`,
  });
}

/** Throws if a live process holds the folder. Returns whether a dead one left its lock. */
export async function refuseLocked(folder: string): Promise<boolean> {
  const file = join(folder, RUN_FILES.lock);
  const found = await Promise.all([readFile(file, "utf8"), stat(file)]).catch(() => undefined);
  if (!found) return false;
  const [, pid, host] = /^([1-9]\d*) (.+)/.exec(found[0]) ?? [];
  const silence = Date.now() - found[1].mtimeMs;
  if (pid === undefined && silence < HEARTBEAT_MS) throw locked(folder, "another process");
  if (pid !== undefined && (host === hostname() ? isAlive(Number(pid)) : silence < SILENCE_MS)) {
    throw locked(folder, `process ${pid} on ${host}`);
  }
  return true;
}

/** Runs `body` as the only process in `folder`. */
export async function withLock<T>(folder: string, body: () => Promise<T>): Promise<T> {
  const file = join(folder, RUN_FILES.lock);
  try {
    await mkdir(folder, { recursive: true });
    if (await refuseLocked(folder)) await rm(file, { force: true });
    await writeFile(file, `${process.pid} ${hostname()}\n`, { flag: "wx" });
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    throw code === "EEXIST" && path === file
      ? locked(folder, "another process")
      : explainSystemError(error, folder);
  }
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
  try {
    return await body();
  } finally {
    clearInterval(heartbeat);
    await rm(file, { force: true });
  }
}
