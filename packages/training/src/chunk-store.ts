import { randomBytes } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ReferentError } from "@referent/common";
import { explainSystemError } from "@referent/common/node";
import { type ChunkStore, inMemory } from "@referent/models";

const MEMORY_BYTES = 512 * 2 ** 20;

/** The name goes at once, so the system frees the space however the process ends. */
function openNameless(): number {
  const file = join(tmpdir(), `referent-${randomBytes(8).toString("hex")}`);
  const descriptor = openSync(file, "wx+", 0o600);
  unlinkSync(file);
  return descriptor;
}

function cannotSpill(thrown: unknown): unknown {
  const error = explainSystemError(thrown, tmpdir());
  if (!(error instanceof ReferentError)) return error;
  const remedy =
    "Examples that overflow memory are kept here. Free some space, or set TMPDIR to another folder.";
  return new ReferentError({ ...error.fault, remedy });
}

/** Runs `body` with a store that keeps its first `memoryBytes` in memory, and the rest in a temporary file. */
export async function withChunkStore<T>(
  body: (chunkStore: ChunkStore) => Promise<T>,
  memoryBytes = MEMORY_BYTES,
): Promise<T> {
  let descriptor: number | undefined;
  let [kept, spilled] = [0, 0];

  function spill(chunk: Int32Array): ReturnType<ChunkStore> {
    descriptor ??= openNameless();
    const [file, offset] = [descriptor, spilled];
    writeFileSync(file, chunk);
    spilled += chunk.byteLength;
    return (start, end) => {
      const record = new Int32Array(end - start);
      readSync(file, record, 0, record.byteLength, offset + start * record.BYTES_PER_ELEMENT);
      return record;
    };
  }

  try {
    return await body((chunk) => {
      kept += chunk.byteLength;
      try {
        return kept <= memoryBytes ? inMemory(chunk) : spill(chunk);
      } catch (error) {
        throw cannotSpill(error);
      }
    });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
