import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { keyOf } from "@referent/experiments/jobs";
import { init, parse } from "es-module-lexer";

export const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** What a job runs: a module, by its URL, or a command of `referent`. */
export type Entry = { module: string } | { command: string };

/** A hash of all the code that these entries can run. */
export type CodeKey = (...entries: Entry[]) => string;

interface Manifest {
  files?: string[];
  dependencies?: Record<string, string>;
}

/** Documents and type declarations decide no output. */
const INERT = /\.(md|d\.ts)$/;

const manifestOf = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const packageOf = (path: string): string =>
  existsSync(join(path, "package.json")) ? path : packageOf(dirname(path));

function filesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found && !INERT.test(path) ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** The folders of the workspace's packages that a package depends on, by name. */
function dependenciesOf(folder: string): [name: string, folder: string][] {
  return Object.entries(manifestOf(folder).dependencies ?? {})
    .filter(([, range]) => range.startsWith("workspace:"))
    .map(([name]) => [name, realpathSync(join(folder, "node_modules", name))]);
}

/** What a module imports from outside its package, itself or through the package's other modules. */
function importsOf(module: string): string[] {
  const [reached, outside] = [new Set([module]), new Set<string>()];
  for (const file of reached) {
    for (const { n: specifier = "" } of parse(readFileSync(file, "utf8"))[0]) {
      if (specifier.startsWith(".")) reached.add(join(dirname(file), specifier));
      else outside.add(specifier);
    }
  }
  return [...outside];
}

/**
 * A module's own package, the packages that it imports, and all that those depend on. Going by its imports at the
 * first step is what keeps the report out of the key of `prepare`, though the command line depends on both.
 */
function packagesOf(module: string): string[] {
  const own = packageOf(module);
  const imports = importsOf(module);
  const isImported = (name: string): boolean => imports.some((one) => `${one}/`.startsWith(`${name}/`));
  const folders = new Set(dependenciesOf(own).flatMap(([name, folder]) => (isImported(name) ? folder : [])));
  for (const folder of folders) for (const [, further] of dependenciesOf(folder)) folders.add(further);
  return [own, ...folders];
}

/** All that the package would publish. */
function hashPackage(folder: string): string {
  const hash = createHash("sha256");
  const { files = ["dist"] } = manifestOf(folder);
  for (const file of ["package.json", ...files].flatMap((path) => filesAt(join(folder, path)))) {
    const content = readFileSync(file);
    hash.update(`${relative(folder, file).replaceAll(sep, "/")}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

function memoised<T>(compute: (path: string) => T): (path: string) => T {
  const known = new Map<string, T>();
  return (path) => {
    if (!known.has(path)) known.set(path, compute(path));
    return known.get(path) as T;
  };
}

/** Keys for the built code of the workspace at `root`. The lockfile stands for the libraries. */
export async function codeKeys(root = inRepository("")): Promise<CodeKey> {
  await init;
  const libraries = keyOf(readFileSync(join(root, "pnpm-lock.yaml"), "utf8"));
  const [packagesFor, hashFor] = [memoised(packagesOf), memoised(hashPackage)];

  /** A command is a file, or a folder of subcommands. */
  function modulesOf(entry: Entry): string[] {
    if ("module" in entry) return [fileURLToPath(entry.module)];
    const path = join(realpathSync(root), "apps/cli/dist/commands", entry.command);
    const modules = [`${path}.js`, path].flatMap(filesAt);
    if (modules.length === 0) throw new Error(`The command ${basename(path)} has no module at ${path}`);
    return modules;
  }

  return (...entries) => {
    const packages = new Set(entries.flatMap(modulesOf).flatMap(packagesFor));
    return keyOf([libraries, [...packages].map(hashFor).sort()]);
  };
}
