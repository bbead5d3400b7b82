import { createHash, type Hash, randomUUID } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { link, mkdir, readdir, readFile, rename, stat, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { getHFHubCachePath, getRepoFolderName } from "@huggingface/hub";
import { explained, writeAtomic } from "@referent/common/node";
import type { RemoteFile } from "./client.ts";
import { wrongHash } from "./faults.ts";

/**
 * One model's part of the Hugging Face cache, laid out as Python's client does: `blobs/HASH` holds a file,
 * `snapshots/COMMIT/NAME` links to it, and `refs/main` holds the newest commit.
 *
 * The library's `downloadFileToCacheDir` prints on standard output, checks no hash and writes no `refs`.
 */
export interface ModelCache {
  snapshot(commit: string): string;
  /** The snapshot that was last downloaded, and then the others if they are wanted. */
  snapshots(all: boolean): Promise<string[]>;
  setLatest(commit: string): Promise<void>;
  /** Whether this file is there, with the right bytes. */
  holds(file: RemoteFile): Promise<boolean>;
  /** Keeps a file only if it is whole and has the right hash. */
  store(file: RemoteFile, chunks: AsyncIterable<Uint8Array>): Promise<void>;
  /** Gives a stored file its name in its commit's snapshot. */
  name(file: RemoteFile, name: string): Promise<void>;
}

const hasherFor = ({ hash, size }: RemoteFile): Hash =>
  hash.length === 64 ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);

async function* checked(file: RemoteFile, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const hasher = hasherFor(file);
  for await (const chunk of chunks) {
    hasher.update(chunk);
    yield chunk;
  }
  const found = hasher.digest("hex");
  const remedy =
    "It was altered on the way, and was not kept. Try again, or check the proxy and HF_ENDPOINT.";
  if (found !== file.hash) throw wrongHash(file.label, found, file.hash, remedy);
}

async function pointTo(blob: string, pointer: string): Promise<void> {
  const draft = `${pointer}.${randomUUID()}`;
  await mkdir(dirname(pointer), { recursive: true });
  // Windows allows symbolic links only to administrators.
  await (process.platform === "win32" ? link(blob, draft) : symlink(relative(dirname(pointer), blob), draft));
  await rename(draft, pointer);
}

export function modelCache(model: string): ModelCache {
  const root = join(getHFHubCachePath(), getRepoFolderName({ name: model, type: "model" }));
  const ref = join(root, "refs", "main");
  const blobOf = ({ hash }: RemoteFile): string => join(root, "blobs", hash);
  const snapshot = (commit: string): string => join(root, "snapshots", commit);
  return {
    snapshot,
    async snapshots(all) {
      const latest = existsSync(ref) ? [(await explained(readFile(ref, "utf8"), ref)).trim()] : [];
      const others = all && existsSync(snapshot("")) ? await readdir(snapshot("")) : [];
      return [...new Set([...latest, ...others])].map(snapshot);
    },
    setLatest: (commit) => writeAtomic(ref, commit, { overwrite: true }),
    async holds(file) {
      const blob = blobOf(file);
      if (!existsSync(blob) || (await stat(blob)).size !== file.size) return false;
      const hasher = hasherFor(file);
      for await (const chunk of createReadStream(blob, { highWaterMark: 1 << 20 })) hasher.update(chunk);
      return hasher.digest("hex") === file.hash;
    },
    store: (file, chunks) => writeAtomic(blobOf(file), checked(file, chunks), { overwrite: true }),
    name: (file, name) => explained(pointTo(blobOf(file), join(snapshot(file.commit), name)), root),
  };
}
