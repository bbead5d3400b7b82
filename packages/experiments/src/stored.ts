import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { explained, outputTaken } from "@referent/common/node";
import { readStored } from "@referent/report/node";
import type { z } from "zod";

/** One experiment or search at a time, since each keeps its results in memory and rewrites their file. */
export const RUNNING_JOBS = { code: "OUTPUT_LOCKED", doing: "running an experiment or a search" };

/** What an earlier command left in the output folder's `name`. A folder that holds only other things is refused. */
export async function readEarlier<S extends z.ZodType>(
  folder: string,
  name: string,
  schema: S,
): Promise<z.output<S> | undefined> {
  if (!existsSync(folder)) return undefined;
  const names = await explained(readdir(folder), folder);
  if (names.includes(name)) return readStored(join(folder, name), schema);
  if (names.every((other) => other === "runs" || other.startsWith("."))) return undefined;
  throw outputTaken(folder, "other files");
}
