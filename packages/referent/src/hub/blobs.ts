// The cache's files as bytes: checking one, and filling one over as many runs as it takes.
import { createHash } from "node:crypto";
import { constants, existsSync } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import type { RemoteFile } from "./client.ts";
import { wrongHash } from "./faults.ts";

/** A file's bytes from an offset on. */
export type Reader = (from: number) => AsyncIterable<Uint8Array>;

async function hashIn(handle: FileHandle, { hash, size }: RemoteFile): Promise<string> {
  const hasher = hash.length === 64 ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);
  const buffer = Buffer.allocUnsafe(Math.min(size, 1 << 20));
  for (let position = 0; ; ) {
    const { bytesRead } = await handle.read(buffer, 0, buffer.length, position);
    if (bytesRead === 0) return hasher.digest("hex");
    hasher.update(buffer.subarray(0, bytesRead));
    position += bytesRead;
  }
}

export async function hasBytesOf(file: RemoteFile, path: string): Promise<boolean> {
  if (!existsSync(path) || (await stat(path)).size !== file.size) return false;
  const handle = await open(path);
  return (await hashIn(handle, file).finally(() => handle.close())) === file.hash;
}

/** Each byte goes to its own place, so processes that fetch one file at once can share it without a lock. */
async function complete(
  path: string,
  file: RemoteFile,
  read: Reader,
): Promise<{ kept: number; ino: number; hash: string }> {
  const handle = await open(path, constants.O_RDWR | constants.O_CREAT);
  try {
    const { size: kept, ino } = await handle.stat();
    let position = kept;
    for await (const chunk of read(Math.min(kept, file.size))) {
      for (let done = 0; done < chunk.length; )
        done += (await handle.write(chunk, done, chunk.length - done, position + done)).bytesWritten;
      position += chunk.length;
    }
    await handle.sync();
    return { kept, ino, hash: await hashIn(handle, file) };
  } finally {
    await handle.close();
  }
}

/** `blob` appears only when it is whole and has the right hash. Until then its bytes wait beside it. */
export async function fillBlob(blob: string, file: RemoteFile, read: Reader): Promise<void> {
  // Python's client appends to HASH.incomplete, so that one cannot be shared.
  const unfinished = `${blob}.referent.incomplete`;
  await mkdir(dirname(blob), { recursive: true });
  // What an earlier run left may be what is wrong, so then it starts once more from nothing.
  for (let isFirst = true; ; isFirst = false) {
    const { kept, ino, hash } = await complete(unfinished, file, read);
    if (hash === file.hash) {
      try {
        if ((await stat(unfinished)).ino === ino) await rename(unfinished, blob);
      } catch (error) {
        // Another process has moved it first.
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      }
      return;
    }
    await Promise.all([unfinished, blob].map((path) => rm(path, { force: true })));
    const remedy =
      "It was altered on the way, and was not kept. Try again, or check the proxy and HF_ENDPOINT.";
    if (kept === 0 || !isFirst) throw wrongHash(file.label, hash, file.hash, remedy);
  }
}
