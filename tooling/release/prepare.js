// The root's `prepare` script. `workspace:` ranges mean nothing to npm, so for an install from git this builds the
// packages and installs their tarballs in tooling/bundle, which npm then packs as part of the root.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { published, root, tarballOf } from "./packages.js";

/** Flags of the npm that runs this script. They are meant for the user's project, and not for the bundle. */
const INHERITED = /^npm_config_(force|global|location|include|omit|save.*|package_lock.*|dry_run)$/i;

/** The npm that runs this script, through Node: on Windows `npm` is a batch file, and execa is not yet installed. */
function npm(args) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], {
    cwd: root,
    env,
    stdio: ["ignore", 1, 2],
  });
}

const pnpm = (args) => npm(["exec", "--yes", "--", "pnpm@10", ...args]);

/** Copies `referent`'s entry points to the top of the bundle, where the root's `exports` find them. */
function copyEntries(bundle) {
  const dist = "./node_modules/referent/dist";
  for (const file of ["index", "node", "stats", "langchain"].flatMap((name) => [
    `${name}.js`,
    `${name}.d.ts`,
  ])) {
    const entry = readFileSync(join(bundle, dist, file), "utf8");
    writeFileSync(join(bundle, file), entry.replaceAll('from "./', `from "${dist}/`));
  }
}

/** Source maps and TypeScript sources, which nothing runs. npm would spend seconds packing and unpacking them. */
function removeSources(folder) {
  for (const file of readdirSync(folder, { recursive: true }))
    if (/\.[cm]?[jt]s\.map$|(?<!\.d)\.ts$/.test(file))
      rmSync(join(folder, file), { recursive: true, force: true });
}

function buildBundle() {
  for (const name of Object.keys(process.env)) if (INHERITED.test(name)) delete process.env[name];
  const bundle = join(root, "tooling/bundle");
  const folder = mkdtempSync(join(tmpdir(), "referent-tarballs-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

  // Without scripts, since this is one of them.
  pnpm(["install", "--frozen-lockfile", "--ignore-scripts", "--prod=false"]);
  pnpm(["tarballs", folder]);
  rmSync(join(bundle, "node_modules"), { recursive: true, force: true });
  const dependencies = Object.fromEntries(
    published.map(({ manifest }) => [manifest.name, `file:${join(folder, tarballOf(manifest))}`]),
  );
  writeFileSync(join(bundle, "package.json"), JSON.stringify({ dependencies }));
  npm(["install", "--prefix", bundle, "--no-save", "--no-audit", "--no-fund", "--prefer-offline"]);
  removeSources(join(bundle, "node_modules"));
  rmSync(join(bundle, "package.json"));
  copyEntries(bundle);
}

// npm sets this when it is about to pack the folder. An install within a clone, by npm or by pnpm, does not.
if (process.env.npm_package_resolved) buildBundle();
