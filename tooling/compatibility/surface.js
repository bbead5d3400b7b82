// What a built checkout offers to programs: its exported types, and its commands.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { commandTable } from "./commands.js";
import { typeGraph } from "./type-graph.js";

/** Every entry point with types, by its import specifier. */
export function entryPoints(root) {
  const folders = ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")));
  return folders.flatMap((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return Object.entries(manifest.private ? {} : manifest.exports)
      .filter(([, target]) => target.types)
      .map(([entry, target]) => ({
        specifier: posix.join(manifest.name, entry),
        name: manifest.name,
        folder,
        types: join(folder, target.types),
      }));
  });
}

export function typesOf(root) {
  const files = Object.fromEntries(entryPoints(root).map(({ specifier, types }) => [specifier, types]));
  return typeGraph(files, { typeRoots: [join(root, "node_modules/@types")] });
}

export async function commandsOf(root) {
  const { commands } = await import(pathToFileURL(join(root, "apps/cli/dist/commands/index.js")).href);
  return commandTable(commands);
}
