import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The code, and each model's manifest, which holds the checksums of its weights. */
const DECIDING = /\.js$|model\.json$/;

/** The package at `root`, and those of ours that it depends on. */
async function packagesOf(root: string): Promise<string[]> {
  const manifest = join(root, "package.json");
  const { dependencies = {} } = JSON.parse(await readFile(manifest, "utf8"));
  const { resolve } = createRequire(manifest);
  const folderOf = (name: string): string | undefined =>
    resolve
      .paths(name)
      ?.map((modules) => join(modules, name))
      .find(existsSync);
  const ours = Object.keys(dependencies).filter((name) => name.startsWith("@referent/"));
  return [root, ...ours.flatMap((name) => folderOf(name) ?? [])];
}

/** Not the versions, which an install from git leaves the same from one commit to the next. */
export async function hashInstalled(root: string): Promise<string> {
  const hash = createHash("sha256");
  const folders = (await packagesOf(root)).flatMap((one) => [join(one, "dist"), join(one, "models")]);
  for (const folder of folders.filter(existsSync)) {
    const names = (await readdir(folder, { recursive: true })).filter((name) => DECIDING.test(name));
    for (const name of names.sort()) hash.update(await readFile(join(folder, name)));
  }
  return hash.digest("hex").slice(0, 12);
}

let known: Promise<string> | undefined;

/** A short hash of the installed code and pretrained models. While it stays the same, so do the answers. */
export function releaseHash(): Promise<string> {
  known ??= hashInstalled(fileURLToPath(new URL("../..", import.meta.url)));
  return known;
}
