// Holds the build to every release's baseline. No command rewrites a baseline: mend the break instead.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { root, scratch } from "../../packages/testing/src/index.ts";
import { commandBreaks } from "./commands.js";
import { outputBreaks, outputsOf } from "./outputs.js";
import { commandsOf, entryPoints, typesOf } from "./surface.js";
import { typeBreaks } from "./type-breaks.js";

const FIXTURES = join(root, "tooling/compatibility/fixtures");

/** A program that imports every name, and fails if a value is missing. */
function importerOf({ entries }) {
  const lines = Object.entries(entries).flatMap(([specifier, exports], i) =>
    Object.entries(exports).map(([name, { value }]) =>
      value === undefined
        ? `export type { ${name} as ${name}_${i} } from "${specifier}";`
        : `export { ${name} as ${name}_${i} } from "${specifier}";`,
    ),
  );
  return lines.join("\n");
}

/** A folder whose node_modules holds the workspace's packages. */
function project(files) {
  const folder = scratch(files);
  const packages = new Map(entryPoints(root).map((entry) => [entry.name, entry.folder]));
  for (const [name, target] of packages) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(target, link);
  }
  return folder;
}

describe.each(readdirSync(FIXTURES))("%s", (file) => {
  const { types, commands, outputs } = JSON.parse(readFileSync(join(FIXTURES, file), "utf8"));

  test("no export is gone, and no type is narrower", () => {
    expect(typeBreaks(types, typesOf(root))).toEqual([]);
  });

  test("a program that imports every name compiles and runs", () => {
    const cwd = project({ "program.mts": importerOf(types) });
    const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023"];
    for (const args of [
      [join(root, "node_modules/typescript/bin/tsc"), ...flags, "program.mts"],
      ["program.mjs"],
    ]) {
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
      expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: "" });
    }
  });

  test("every command, argument and flag is kept", async () => {
    expect(commandBreaks(commands, await commandsOf(root))).toEqual([]);
  });

  test("every command still runs, and prints every JSON field", () => {
    expect(outputBreaks(outputs, outputsOf(root, scratch(), Object.keys(outputs)))).toEqual([]);
  });
});
