// What the set-up and check scripts share: running other programs, and stopping with a remedy.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cli = join(root, "apps/cli/bin/referent.js");

export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

export function requireProgram(program, remedy) {
  if (execaSync(program, ["--version"], { reject: false }).failed)
    fail(`${program} is not on the PATH. ${remedy}`);
}

/** Runs a program to its end, and stops the script if it fails. With `capture`, returns its standard output. */
export function run(program, args, { env, cwd = root, capture = false } = {}) {
  const { failed, shortMessage, stdout } = execaSync(program, args, {
    cwd,
    env,
    maxBuffer: 1 << 28,
    stdio: ["ignore", capture ? "pipe" : "inherit", "inherit"],
    stripFinalNewline: false,
    reject: false,
  });
  if (failed) fail(shortMessage);
  return stdout;
}

/** Installs an npm package in a folder of its own, without running its scripts. */
export function installFromNpm(folder, name, version, ...flags) {
  requireProgram("npm", "It comes with Node.js.");
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies: { [name]: version } }));
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
  run("npm", ["install", "--prefix", folder, "--ignore-scripts", ...quiet, ...flags]);
}

/** Builds the native addon at `out`, and leaves the workspace's own alone. */
export function buildAddon(out, env, ...flags) {
  const script = "packages/backend-cpu/scripts/build-native.js";
  run(process.execPath, [script, "--strict", "--out", out, ...flags], { env });
}
