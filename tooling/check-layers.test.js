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
  ['import "@referent/common/node";', /loaded by browsers/],
])("%s is refused", (source, message) => {
  expect(problemsOf(source)).toEqual([expect.stringMatching(message)]);
});

test("Node is found behind a chain of imports", () => {
  const problems = problemsOf('export * from "./a.ts";', { "packages/engine/src/a.ts": 'import "node:fs";' });
  expect(problems).toEqual([expect.stringMatching(/a\.ts is loaded by browsers/)]);
});
