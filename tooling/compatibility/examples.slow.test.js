// Runs a release's documented examples against today's build. When one fails, mend the build, not the record.
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import ts from "typescript";
import { beforeAll, describe, test, vi } from "vitest";
import { scratch } from "../../packages/testing/src/index.ts";
import { cli, root } from "../programs.js";
import { blocksIn, releases } from "./releases.js";
import { entryPoints } from "./surface.js";

vi.setConfig({ maxConcurrency: availableParallelism() });

/** `referent` is today's command line, with training cut to two steps. `pnpm referent` is the same. */
const PROGRAMS = `
referent() {
  case $1 in
    train | experiment | search) node "$CLI" "$@" --set steps=2 ;;
    *) node "$CLI" "$@" ;;
  esac
}
pnpm() { [ "$1" = referent ] && "$@"; }`;

const shell = (script, cwd) =>
  execa("sh", ["-ec", `${PROGRAMS}\n${script}`], { cwd, env: { CLI: cli }, stdin: "ignore" });

/** A user's project, in which every published package is installed. */
function newProject() {
  const project = scratch();
  const packages = new Map(entryPoints(root).map(({ name, folder }) => [name, folder]));
  packages.set("@types/node", join(root, "node_modules/@types/node"));
  packages.set("zod", join(root, "packages/common/node_modules/zod"));
  for (const [name, folder] of packages) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link);
  }
  return project;
}

const COMPILER = {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  strict: true,
  skipLibCheck: true,
  types: ["node"],
};

/** What an example says that it prints: the comment after each `console.log`, up to any "…". */
const promisedBy = (code) =>
  [...code.matchAll(/console\.log\(.*\); \/\/ ([^…\n]*)/g)].map(([, line]) => line);

/** Node quotes and wraps what it prints in its own way. */
const plain = (text) => text.replace(/["'\s]/g, "");

describe.each(releases)("the examples of $version", (release) => {
  const { stock, programs: programPlans, scripts: scriptPlans } = release.plan;
  const programs = blocksIn(release, "ts", "js").map((block) => ({ ...block, ...programPlans[block.id] }));
  const scripts = Object.entries(scriptPlans).map(([id, plan]) => ({ id, ...release.blocks[id], ...plan }));
  const project = newProject();

  const fileOf = (id) => join(project, id.replace(/\W/g, "-"));
  const sourceOf = ({ before = "", code, after = "" }) =>
    ['import assert from "node:assert/strict";', before, code, after].join("\n");

  beforeAll(async () => {
    const { files, script } = stock((id) => release.blocks[id].code);
    cpSync(scratch(files), join(project, "stock"), { recursive: true });
    await shell(script, join(project, "stock"));
  });

  /** An example's own folder, with copies from the stock under the names that it expects. */
  function folderFor({ id, given = {} }) {
    const cwd = fileOf(id);
    mkdirSync(cwd);
    for (const [name, source] of Object.entries(given))
      cpSync(join(project, "stock", source), join(cwd, name), { recursive: true });
    return cwd;
  }

  test("every program compiles", ({ expect }) => {
    const typed = programs.filter(({ neverCompiled }) => !neverCompiled);
    const files = typed.map(({ id }) => `${fileOf(id)}.mts`);
    for (const [i, file] of files.entries()) writeFileSync(file, sourceOf(typed[i]));
    const options = { ...COMPILER, typeRoots: [join(project, "node_modules/@types")] };
    const faults = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
    const host = { getCurrentDirectory: () => project, getCanonicalFileName: String, getNewLine: () => "\n" };
    expect(ts.formatDiagnostics(faults, host)).toBe("");
  });

  test.concurrent.for(programs.filter(({ needs }) => !needs))("$id runs", async (program, { expect }) => {
    const cwd = folderFor(program);
    const compilerOptions = { ...COMPILER, module: ts.ModuleKind.ESNext };
    const source = sourceOf(program).replace(program.without ?? "", "");
    writeFileSync(join(cwd, "example.mjs"), ts.transpileModule(source, { compilerOptions }).outputText);
    const { stdout } = await execa(process.execPath, ["example.mjs"], { cwd });
    const promised = promisedBy(program.code);
    expect(program.after ?? promised[0], "a promised line, or an assertion in the plan").toBeDefined();
    for (const line of promised) expect(plain(stdout)).toContain(plain(line));
  });

  test.concurrent.for(scripts)("$id runs", async (script, { expect }) => {
    const cwd = folderFor(script);
    const { stdout } = await shell(`${script.code}\n${script.after ?? ""}`, cwd);
    expect(stdout).toMatch(script.prints);
    const outputs = script.code.match(/(?<=(?:--out|--predictions|--save-cast|>) )\S+/g) ?? [];
    expect(outputs.filter((output) => !existsSync(join(cwd, output)))).toEqual([]);
  });
});
