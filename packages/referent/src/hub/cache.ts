import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, link, mkdir, readdir, readFile, realpath, rename, rm, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { getRepoFolderName } from "@huggingface/hub";
import { explained, writeAtomic } from "@referent/common/node";
import { fillBlob, hasBytesOf, type Reader } from "./blobs.ts";
import type { RemoteFile } from "./client.ts";
import { cacheFolder } from "./environment.ts";

/**
 * One model's part of the Hugging Face cache, laid out as Python's client does: `blobs/HASH` holds a file,
 * `snapshots/COMMIT/NAME` links to it, and `refs/main` holds the newest commit. On a disk without symbolic
 * links, the snapshot holds the file itself.
 *
 * The library's `downloadFileToCacheDir` prints on standard output, checks no hash and writes no `refs`.
 */
export interface ModelCache {
  snapshot(commit: string): string;
  commits(): Promise<string[]>;
  /** The commit that `main` was last seen at. */
  latest(): Promise<string | undefined>;
  setLatest(commit: string): Promise<void>;
  /** If the cache has this file's bytes anywhere, puts them in its commit's snapshot and says so. */
  reuse(file: RemoteFile): Promise<boolean>;
  /** Puts a file in its commit's snapshot, once it is whole and has the right hash. */
  store(file: RemoteFile, read: Reader): Promise<void>;
}

async function place(source: string, target: string, isBlob: boolean): Promise<void> {
  const draft = `${target}.${randomUUID()}`;
  await mkdir(dirname(target), { recursive: true });
  const copy = async (): Promise<void> =>
    link(await realpath(source), draft).catch(() => copyFile(source, draft));
  try {
    // Windows allows symbolic links only to administrators, and some disks have no links at all.
    await (isBlob ? symlink(relative(dirname(target), source), draft).catch(copy) : copy());
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

export function modelCache(model: string): ModelCache {
  const root = join(cacheFolder(), getRepoFolderName({ name: model, type: "model" }));
  const ref = join(root, "refs", "main");
  const blobOf = ({ hash }: RemoteFile): string => join(root, "blobs", hash);
  const snapshot = (commit: string): string => join(root, "snapshots", commit);
  const pathOf = (file: RemoteFile, commit = file.commit): string => join(snapshot(commit), file.name);
  const commits = async (): Promise<string[]> => (existsSync(snapshot("")) ? readdir(snapshot("")) : []);

  async function reuse(file: RemoteFile): Promise<boolean> {
    const others = (await commits()).map((commit) => pathOf(file, commit));
    for (const source of new Set([pathOf(file), blobOf(file), ...others])) {
      if (!(await hasBytesOf(file, source))) continue;
      if (source !== pathOf(file)) await place(source, pathOf(file), source === blobOf(file));
      return true;
    }
    return false;
  }

  return {
    snapshot,
    commits: () => explained(commits(), root),
    latest: async () => (existsSync(ref) ? (await explained(readFile(ref, "utf8"), ref)).trim() : undefined),
    setLatest: (commit) => writeAtomic(ref, commit, { overwrite: true }),
    reuse: (file) => explained(reuse(file), root),
    async store(file, read) {
      await explained(fillBlob(blobOf(file), file, read), root);
      await explained(place(blobOf(file), pathOf(file), true), root);
    },
  };
}
