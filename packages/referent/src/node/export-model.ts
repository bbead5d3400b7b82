import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { explainSystemError, refuseExisting, writeAtomic } from "@referent/common/node";
import { referenceBackend } from "@referent/engine";
import { buildModel, encodeModel, type TaskName } from "@referent/models";
import { readModel } from "./read-model.ts";

export interface ExportOptions {
  /** A run folder, a model folder or a pretrained name. */
  model: string;
  /** A new or empty folder. */
  out: string;
  /** Store the weights in 8 bits, at about a quarter of the size. */
  quantise?: boolean;
}

export interface Exported {
  out: string;
  task: TaskName;
  quantised: boolean;
  bytes: number;
}

function refuseOccupied(folder: string): void {
  const isEmpty = existsSync(folder) && statSync(folder).isDirectory() && readdirSync(folder).length === 0;
  if (!isEmpty) refuseExisting(folder);
}

/** Fills a folder beside `folder` and then renames it, so that `folder` appears whole or not at all. */
async function writeFolder(folder: string, files: Map<string, Uint8Array>): Promise<void> {
  const draft = join(dirname(resolve(folder)), `.${randomBytes(8).toString("hex")}.partial`);
  const discard = (): void => {
    if (existsSync(draft)) rmSync(draft, { recursive: true });
  };
  process.on("exit", discard);
  try {
    for (const [name, bytes] of files) await writeAtomic(join(draft, name), bytes);
    refuseOccupied(folder);
    await rename(draft, resolve(folder));
  } catch (error) {
    throw explainSystemError(error, folder);
  } finally {
    process.off("exit", discard);
    discard();
  }
}

/** Writes a model folder to ship: no checkpoints or logs, and checksums that every load verifies. */
export async function exportModel({ model, out, quantise = false }: ExportOptions): Promise<Exported> {
  refuseOccupied(out);
  const stored = await readModel(model);
  // Checksums would otherwise vouch for weights that do not fit their config.
  buildModel(referenceBackend(), stored);
  const files = await encodeModel(stored, { quantise });
  await writeFolder(out, files);
  const bytes = [...files.values()].reduce((total, { length }) => total + length, 0);
  return { out, task: stored.config.task, quantised: quantise, bytes };
}
