// Compiles the native back end with $CC or the system's compiler, unless it is up to date.
// A failure only prints what will be used instead, so that it never breaks an install. With --strict it exits with 1.
// --out FILE puts the addon elsewhere; it is loaded from there when REFERENT_ADDON names it.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import headers from "node-api-headers";
import { C_FLAGS, packageRoot, readSources } from "./sources.js";
import { tablesFor } from "./tables.js";

const { values: options } = parseArgs({
  options: {
    strict: { type: "boolean" },
    out: { type: "string" },
    arch: { type: "string", default: process.arch },
  },
});
const words = (text = "") => text.split(" ").filter(Boolean);
const flags = [...C_FLAGS, "-fPIC", "-fvisibility=hidden", ...words(process.env.CFLAGS)];
const addon = resolve(options.out ?? join(packageRoot, "build", `${process.platform}-${options.arch}.node`));
const folder = dirname(addon);
const tables = tablesFor(options.arch);
const stamp = createHash("sha256")
  .update(JSON.stringify([readSources(), flags, tables]))
  .digest("hex");

function findCompiler() {
  const choices = process.env.CC ? [words(process.env.CC)] : [["cc"], ["gcc"], ["clang"]];
  return choices.find(([program, ...rest]) => spawnSync(program, [...rest, "--version"]).status === 0);
}

async function build([program, ...rest], work) {
  async function compile(...args) {
    const cwd = join(packageRoot, "c");
    const [status] = await once(
      spawn(program, [...rest, ...flags, ...args], { cwd, stdio: ["ignore", 2, 2] }),
      "close",
    );
    if (status !== 0) throw new Error(`${program} failed`);
  }

  function knows(table) {
    const args = [...rest, ...table.flags, "-c", "-x", "c", "-", "-o", join(work, "probe.o")];
    return spawnSync(program, args, { input: `__asm__("${table.needs}");` }).status === 0;
  }

  /** Gives what the link needs: the table's object file, or word that it is missing. */
  async function compileTable(table) {
    if (table.needs && !knows(table)) return `-D${table.name}=NULL`;
    const object = join(work, `${table.name}.o`);
    await compile(...table.flags, `-DTABLE=${table.name}`, "-c", table.source, "-o", object);
    return object;
  }

  const compiling = tables.map(compileTable);
  // Even after a failure, none may still be writing when their folder is removed.
  await Promise.allSettled(compiling);
  const parts = await Promise.all(compiling);
  const link = process.platform === "darwin" ? ["-bundle", "-undefined", "dynamic_lookup"] : ["-shared"];
  await compile(
    ...link,
    "-pthread",
    "-I",
    headers.include_dir,
    "addon.c",
    ...parts,
    "-o",
    join(work, "addon.node"),
  );
  renameSync(join(work, "addon.node"), addon);
  writeFileSync(`${addon}.stamp`, stamp);
}

async function buildIfStale() {
  if (existsSync(addon) && existsSync(`${addon}.stamp`) && readFileSync(`${addon}.stamp`, "utf8") === stamp)
    return;
  try {
    if (process.platform === "win32") throw new Error("it needs POSIX threads, so on Windows use WSL");
    const compiler = findCompiler();
    if (!compiler) throw new Error("no C compiler was found");
    mkdirSync(folder, { recursive: true });
    const work = mkdtempSync(join(folder, "work-"));
    try {
      await build(compiler, work);
    } finally {
      rmSync(work, { recursive: true, force: true });
    }
  } catch (error) {
    // An addon from other sources would not match the TypeScript that calls it.
    if (existsSync(addon)) rmSync(addon);
    throw error;
  }
}

try {
  await buildIfStale();
} catch (error) {
  console.error(
    `Referent's native back end was not built: ${error.message}. It falls back to the wasm back end.`,
  );
  console.error("For more speed, install GCC or Clang and run `referent doctor --build`.");
  process.exitCode = options.strict ? 1 : 0;
}
