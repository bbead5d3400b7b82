import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const packageRoot = fileURLToPath(new URL("..", import.meta.url));

export const C_FLAGS = [
  "-std=gnu11",
  "-I.",
  "-O3",
  "-Wall",
  "-Wextra",
  "-ffp-contract=fast",
  "-fno-math-errno",
];

/** The C sources, as a tree of names to text. */
export function readSources(folder = join(packageRoot, "c")) {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return Object.fromEntries(
    entries.map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? readSources(path) : readFileSync(path, "utf8")];
    }),
  );
}
