import { expect, test } from "vitest";
import { scratch } from "../packages/testing/src/index.ts";
import { findProblems } from "./check-layers.js";

const problemsOf = (source, more = {}) =>
  findProblems(
    scratch({ "packages/engine/package.json": "{}", "packages/engine/src/index.ts": source, ...more }),
  );

test("an import from a lower layer is allowed", () => {
  expect(problemsOf('import "@referent/common";')).toEqual([]);
});

test.each([
  ['import "@referent/models";', /not below it/],
  ['import type { A } from "@referent/stats";', /not below it/],
  ['await import("referent");', /not below it/],
  ['import "@tensorflow/tfjs-node-gpu";', /imports @tensorflow/],
  ['import "../../models/dist/index.js";', /outside its package/],
  ['export * from "./a.ts";', /export \*/],
  ['export type * as a from "./a.ts";', /export \*/],
  ['import "@referent/common/node";', /loaded by browsers/],
])("%s is refused", (source, message) => {
  expect(problemsOf(source, { "packages/engine/src/a.ts": "" })).toEqual([expect.stringMatching(message)]);
});

test("Node is found behind a chain of imports", () => {
  const problems = problemsOf('export { a } from "./a.ts";', {
    "packages/engine/src/a.ts": 'import "node:fs";',
  });
  expect(problems).toEqual([expect.stringMatching(/a\.ts is loaded by browsers/)]);
});

test.each(["src/a.test.ts", "scripts/a.js"])("%s may not import tooling/", (file) => {
  const problems = problemsOf("", { [`packages/engine/${file}`]: 'import "../../../tooling/programs.js";' });
  expect(problems).toEqual([expect.stringMatching(/outside its package for .*tooling/)]);
});

test("a cycle is named, also one of types, and two ways to one file are none", () => {
  const files = (b) => ({ "packages/engine/src/a.ts": 'import "./b.ts";', "packages/engine/src/b.ts": b });
  const index = 'import "./a.ts"; import "./b.ts";';
  expect(problemsOf(index, files(""))).toEqual([]);
  expect(problemsOf(index, files('import type { A } from "./a.ts";'))).toEqual([
    expect.stringMatching(/a\.ts is in an import cycle: it imports b\.ts, which imports a\.ts$/),
  ]);
});
