// Not proper-lockfile, which knows a holder only by its heartbeat: it lets a second process in while the first is
// suspended or in a long step, and keeps a killed run from resuming at once. lock.test.ts covers both.
import { createHash, randomBytes } from "node:crypto";
import { mkdir, readdir, readFile, readlink, rm, rmdir, stat, utimes, writeFile } from "node:fs/promises";
import { hostname, uptime } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ReferentError } from "../errors.ts";
import { explained } from "./system-errors.ts";

/** What a folder is locked for, as its error will say. */
export interface Use {
  code: string;
  /** Such as "training". */
  doing: string;
}

const HEARTBEAT_MS = 5_000;
/** A process that cannot be looked up from here is taken for dead after this long without a heartbeat. */
const SILENCE_MS = 60_000;

/** A lock is an empty file whose name says all, so it is never half written: pid, start, system, a nonce, host. */
const LOCK = /^\.lock-([1-9]\d*)-(\d*)-(\w+)-\w+@(.*)$/;

export const isLock = (name: string): boolean => LOCK.test(name);

const orNothing = (text: Promise<string>): Promise<string> => text.catch(() => "");
const thisHost = (): string =>
  hostname()
    .replace(/[^\w.-]/g, "_")
    .slice(0, 64);

/** Within which process ids mean the same: a machine and, on Linux, one boot and container of it. */
async function thisSystem(): Promise<string> {
  const parts = [readFile("/proc/sys/kernel/random/boot_id", "utf8"), readlink("/proc/self/ns/pid")];
  const identity = [hostname(), ...(await Promise.all(parts.map(orNothing)))];
  return createHash("sha256").update(identity.join()).digest("hex").slice(0, 12);
}

/** When a process started, which tells it from a later one with its id. Only Linux says. */
async function startOf(pid: number): Promise<string | undefined> {
  const line = await orNothing(readFile(`/proc/${pid}/stat`, "utf8"));
  const [state, ...fields] = line.slice(line.lastIndexOf(")") + 2).split(" ");
  return state === "Z" ? "ended" : fields[18];
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function isHeld(folder: string, name: string): Promise<boolean> {
  const [, pid, start, system, host] = LOCK.exec(name) ?? [];
  const touched = await stat(join(folder, name)).catch(() => undefined);
  if (!touched) return false;
  const silence = Date.now() - touched.mtimeMs;
  const rebooted = host === thisHost() && silence > 1000 * uptime();
  if (system !== (await thisSystem())) return !rebooted && silence < SILENCE_MS;
  const actual = await startOf(Number(pid));
  return actual === undefined ? !rebooted && exists(Number(pid)) : actual === start;
}

async function locksIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).filter(isLock);
}

async function findHeld(folder: string, own?: string): Promise<string | undefined> {
  for (const name of await locksIn(folder)) if (name !== own && (await isHeld(folder, name))) return name;
  return undefined;
}

/** Throws if a live process holds the folder. It changes nothing. */
export async function refuseLocked(folder: string, { code, doing }: Use): Promise<void> {
  const [name, pid, , , host] = LOCK.exec((await findHeld(folder)) ?? "") ?? [];
  if (!name) return;
  throw new ReferentError({
    code,
    file: folder,
    cause: `process ${pid} on ${host} is ${doing} in this folder`,
    remedy: `Wait for it, stop it, or choose another --out. If it has ended, delete ${name} there.`,
  });
}

/** Each contender shows itself before it looks for others, so two can never both find none. */
async function acquire(folder: string, use: Use): Promise<string> {
  const identity = [
    process.pid,
    await startOf(process.pid),
    await thisSystem(),
    randomBytes(4).toString("hex"),
  ];
  const name = `.lock-${identity.join("-")}@${thisHost()}`;
  for (;;) {
    await refuseLocked(folder, use);
    await writeFile(join(folder, name), "");
    if (!(await findHeld(folder, name))) break;
    await rm(join(folder, name), { force: true });
    await setTimeout(50 * Math.random());
  }
  for (const other of await locksIn(folder))
    if (other !== name) await rm(join(folder, other), { force: true });
  return join(folder, name);
}

/** Removes `folder` and those above it, up to `top`, as far as they are empty. */
async function removeEmpty(folder: string, top: string): Promise<void> {
  await rmdir(folder);
  if (folder !== top) await removeEmpty(dirname(folder), top);
}

/** Runs `body` as the only process in `folder`. `confirm` throws if another has since taken it for dead. */
export async function withLock<T>(
  folder: string,
  use: Use,
  body: (confirm: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const made = await explained(mkdir(resolve(folder), { recursive: true }), folder);
  const file = await explained(acquire(folder, use), folder);
  async function confirm(): Promise<void> {
    try {
      await utimes(file, new Date(), new Date());
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") return;
      const cause = "this process's lock on the folder is gone, so another may be writing there";
      throw new ReferentError({
        code: use.code,
        file: folder,
        cause,
        remedy: "Give the same command again.",
      });
    }
  }
  const heartbeat = setInterval(() => confirm().catch(() => {}), HEARTBEAT_MS);
  try {
    return await body(confirm);
  } finally {
    clearInterval(heartbeat);
    await rm(file, { force: true });
    // Work that was refused before it wrote anything leaves no folder behind.
    if (made) await removeEmpty(resolve(folder), made).catch(() => {});
  }
}
