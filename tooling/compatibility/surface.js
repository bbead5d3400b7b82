// What a built checkout offers: its entry points with their names, and its commands with their flags.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";

/** Every published entry point that has types. */
export function entryPoints(checkout) {
  const folders = ["packages", "apps"]
    .flatMap((group) => readdirSync(join(checkout, group)).map((name) => join(checkout, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")));
  return folders.flatMap((folder) => {
    const {
      name,
      exports,
      private: isPrivate,
    } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return Object.entries(isPrivate ? {} : exports)
      .filter(([, { types }]) => types)
      .map(([entry, { types }]) => ({
        name,
        folder,
        specifier: posix.join(name, entry),
        types: join(folder, types),
      }));
  });
}

/** The names of values and types, by import specifier. */
export function exportsOf(entries) {
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    { module: ts.ModuleKind.NodeNext, noLib: true, noResolve: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const namesIn = (file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map(({ name }) => name);
  return Object.fromEntries(entries.map(({ specifier, types }) => [specifier, namesIn(types).sort()]));
}

/** The top-level commands, as commander's objects. */
export async function commandTree(checkout) {
  return (await import(pathToFileURL(join(checkout, "apps/cli/dist/commands/index.js")).href)).commands;
}

/** The long flags of each command, by its full name, as in "prepare gum". */
export async function commandsOf(checkout) {
  const rows = (commands, parent) =>
    commands.flatMap((command) =>
      command.commands.length > 0
        ? rows(command.commands, `${parent}${command.name()} `)
        : [[parent + command.name(), command.options.map(({ long }) => long)]],
    );
  return Object.fromEntries(rows(await commandTree(checkout), ""));
}
