import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { referent, root, scratch } from "../../packages/testing/src/index.ts";
import { blocksOf, runExample, shell, withReferent } from "./examples.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const commandsOf = (code) =>
  code
    .trim()
    .split(/\s*(?:#.*)?\n|\s*#.*$/)
    .filter(Boolean);

/** A stand-in for a clone, with the files that the README names cut from the sample. */
function clone() {
  const sample = scratch();
  expect(referent(["sample", "--out", sample]).status).toBe(0);
  const head = (path, lines) => `${read(sample, path).split("\n").slice(0, lines).join("\n")}\n`;
  const { scripts } = JSON.parse(read(root, "package.json"));
  const cwd = scratch({
    "package.json": JSON.stringify({ scripts: { referent: scripts.referent } }),
    "train-novels/story.txt": head("lambada/novels/sample-01.txt", 400),
    "lambada_development_plain_text.txt": head("lambada/lambada_development_plain_text.txt", 50),
  });
  symlinkSync(join(root, "apps"), join(cwd, "apps"));
  const prepare = [
    "prepare",
    "lambada",
    join(cwd, "lambada_development_plain_text.txt"),
    "--out",
    "valid.jsonl",
  ];
  expect(referent(prepare, { cwd: sample }).status).toBe(0);
  const evaluate = ["evaluate", "reader-lambada", "valid.jsonl", "--predictions", join(cwd, "other.jsonl")];
  expect(referent(evaluate, { cwd: sample }).status).toBe(0);
  return cwd;
}

/** How each kind of block is checked. */
const KINDS = [
  {
    // These take minutes, and one of them runs the tests, so .ci/run has a step for each.
    fits: ({ code }) => commandsOf(code).every((line) => line.startsWith("npx --yes pnpm@10 ")),
    check(code) {
      const steps = read(root, ".ci/run").split("\n");
      for (const line of commandsOf(code)) expect(steps).toContain(line);
    },
  },
  {
    fits: ({ language }) => language === "ts",
    check: (code) => runExample(code, { cwd: withReferent(scratch()) }),
  },
  {
    fits: ({ code }) => commandsOf(code).every((line) => /\bpnpm (-s )?referent /.test(line)),
    check(code) {
      const cwd = clone();
      shell(`pnpm() { npx --yes pnpm@10 "$@"; }\n${code}`, { cwd });
      for (const [, output] of code.matchAll(/--(?:out|predictions) (\S+)/g)) {
        expect(existsSync(join(cwd, output)), output).toBe(true);
      }
    },
  },
];

test.each(blocksOf("README.md").map((block) => [block.code.split("\n")[0], block]))(
  "the README's example works: %s",
  (_, block) => {
    const kind = KINDS.find(({ fits }) => fits(block));
    expect(kind, "a way to run this block").toBeDefined();
    kind.check(block.code);
  },
);
