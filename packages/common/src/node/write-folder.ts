import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { rename, rmdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { UsageError } from "../errors.ts";
import { draftBeside } from "./drafts.ts";
import { explainSystemError } from "./system-errors.ts";
import { type Content, refuseExisting, writeAtomic } from "./write.ts";

/** Like `refuseExisting`, but an empty folder may be used. */
export function refuseOccupied(folder: string): void {
  const isEmpty = existsSync(folder) && statSync(folder).isDirectory() && readdirSync(folder).length === 0;
  if (!isEmpty) refuseExisting(folder);
}

/** For a command that may reuse its own folder, and finds `content` there instead. */
export function outputTaken(
  folder: string,
  content: string,
  remedy = "Choose a new or empty --out.",
): UsageError {
  const cause = `this folder holds ${content}, and was left as it is`;
  return new UsageError({ code: "OUTPUT_EXISTS", file: folder, cause, remedy });
}

/** Fills a folder beside `folder` and then renames it, so that `folder` appears whole or not at all. */
export async function writeFolder(folder: string, files: ReadonlyMap<string, Content>): Promise<void> {
  refuseOccupied(folder);
  const draft = draftBeside(resolve(folder));
  const discard = (): void => {
    if (existsSync(draft)) rmSync(draft, { recursive: true });
  };
  process.on("exit", discard);
  try {
    for (const [name, content] of files) await writeAtomic(join(draft, name), content);
    refuseOccupied(folder);
    // Windows cannot rename onto a folder, even an empty one.
    if (existsSync(folder)) await rmdir(resolve(folder));
    await rename(draft, resolve(folder));
  } catch (error) {
    throw explainSystemError(error, folder);
  } finally {
    process.off("exit", discard);
    discard();
  }
}
