// What a release's docs name, in an example or in prose, is still there. Nothing is run here.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PRESET_NAMES, PRETRAINED_NAMES } from "../../packages/referent/dist/node.js";
import { root, run } from "../programs.js";
import { blocksIn, releases } from "./releases.js";
import { commandsOf, commandTree, entryPoints, exportsOf } from "./surface.js";

const missing = (shown, offered) =>
  Object.entries(shown).flatMap(([owner, names]) =>
    names.filter((name) => !offered[owner]?.includes(name)).map((name) => `${owner}: ${name}`),
  );

/** The words after `program` in each simple command of a release's shell examples. */
const callsOf = (release, program) =>
  blocksIn(release, "sh")
    .flatMap(({ code }) => code.replace(/#.*/g, "").split(/\n|\||&&/))
    .map((command) => command.replace(/>.*/, "").trim().split(/\s+/))
    .flatMap((words) => (words[0] === "pnpm" && words[1] === program ? [words.slice(1)] : [words]))
    .filter(([first]) => first === program)
    .map((words) => words.slice(1));

/** Makes a command check its arguments, flags and their values, and then do nothing. */
function disarm(command) {
  command.exitOverride().configureOutput({ writeErr() {} });
  if (command.commands.length === 0) command.action(() => {});
  command.commands.forEach(disarm);
}

describe.each(releases)("the docs of $version", (release) => {
  test("every export that they name is there", () => {
    expect(missing(release.exports, exportsOf(entryPoints(root)))).toEqual([]);
  });

  test("every flag that they name is there, on each command that had it", async () => {
    expect(missing(release.flags, await commandsOf(root))).toEqual([]);
  });

  test("every preset and pretrained model that they name is there", () => {
    const { presets, pretrained } = release;
    expect(missing({ presets, pretrained }, { presets: PRESET_NAMES, pretrained: PRETRAINED_NAMES })).toEqual(
      [],
    );
  });

  test("every `referent` line of every example is accepted", async () => {
    const commands = await commandTree(root);
    commands.forEach(disarm);
    const calls = callsOf(release, "referent").filter(([name]) => name !== "--help");
    expect(calls.length).toBeGreaterThan(100);
    const refused = calls.flatMap(([name, ...words]) => {
      const command = commands.find((one) => [one.name(), ...one.aliases()].includes(name));
      if (!command) return `${name}: no such command`;
      try {
        command.parse(words, { from: "user" });
        return [];
      } catch ({ message }) {
        return `${name} ${words.join(" ")}: ${message}`;
      }
    });
    expect(refused).toEqual([]);
  });

  test.each(["start", "pretrain"])("`pnpm %s` has every flag of their examples", (script) => {
    const { scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    const [, program] = /node (\S+)$/.exec(scripts[script]);
    const offered = run(process.execPath, [program, "--help"], { capture: true }).match(/--[a-z-]+/g);
    const shown = callsOf(release, script).flatMap((words) => words.filter((word) => word.startsWith("--")));
    expect(shown).not.toEqual([]);
    expect(offered).toEqual(expect.arrayContaining(shown));
  });
});
