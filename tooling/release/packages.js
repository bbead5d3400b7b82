import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// Not from programs.js, since `prepare` imports this before anything is installed.
export const root = fileURLToPath(new URL("../..", import.meta.url));

export const isOurs = (name) => /^(@referent\/|referent(-workspace)?$)/.test(name);

/** Every package of the workspace, with its `path` from the root. */
export const packages = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => `${group}/${name}`))
  .filter((path) => existsSync(join(root, path, "package.json")))
  .map((path) => ({ path, manifest: JSON.parse(readFileSync(join(root, path, "package.json"), "utf8")) }));

export const published = packages.filter(({ manifest }) => !manifest.private);

export const tarballOf = ({ name, version }) => `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
