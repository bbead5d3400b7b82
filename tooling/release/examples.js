// The examples in the README and the manual, so that tests run them as they are written.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect } from "vitest";
import { root } from "../programs.js";

/** A page's fenced blocks. */
export function blocksOf(page) {
  const fences = readFileSync(join(root, page), "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...fences].map(([, language, code]) => ({ language, code }));
}

/** The one block of `page` that holds `text`. */
export function blockWith(page, text) {
  const blocks = blocksOf(page).filter(({ code }) => code.includes(text));
  expect(blocks, `the blocks of ${page} with "${text}"`).toHaveLength(1);
  return blocks[0].code;
}

/** Runs shell commands, which must all succeed, and returns their standard output. */
export function shell(script, options) {
  const { status, stdout, stderr } = spawnSync("/bin/sh", ["-ec", script], { encoding: "utf8", ...options });
  expect(status, `${script}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Runs blocks of the manual in `cwd`, where `referent` is this checkout's command line. */
export function runBlocks(cwd, ...blocks) {
  const env = { ...process.env, CLI: join(root, "apps/cli/bin/referent.js") };
  return shell(['referent() { node "$CLI" "$@"; }', ...blocks].join("\n"), { cwd, env });
}

/** A folder in which programs can import this checkout's `referent`. */
export function withReferent(cwd) {
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(join(root, "packages/referent"), join(cwd, "node_modules/referent"));
  return cwd;
}

/** Runs a TypeScript example. Each `console.log` must print the comment at the end of its line. */
export function runExample(code, options) {
  const compilerOptions = { module: "esnext", target: "es2023" };
  writeFileSync(join(options.cwd, "example.mjs"), ts.transpileModule(code, { compilerOptions }).outputText);
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
  expect(shell("node example.mjs", options).trimEnd().split("\n")).toEqual(promised);
}
