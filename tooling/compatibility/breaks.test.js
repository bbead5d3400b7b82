import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../packages/testing/src/index.ts";
import { commandBreaks } from "./commands.js";
import { outputBreaks } from "./outputs.js";
import { typeBreaks } from "./type-breaks.js";
import { typeGraph } from "./type-graph.js";

function breaksOf(...sources) {
  const [old, now] = sources.map((source) => {
    const file = join(scratch({ "index.d.ts": `export ${source}` }), "index.d.ts");
    return typeGraph({ api: file }, { noLib: true, types: [] });
  });
  return typeBreaks(old, now);
}

describe("types", () => {
  test.each([
    ["function f(): void", "function g(): void", "api: f is gone"],
    ["function f(): { a: 1; b: 2 }", "function f(): { a: 1 }", "api: f().b is gone"],
    [
      "function f(): { a: string }",
      "function f(): { a?: string }",
      "api: f().a may now be another undefined",
    ],
    [
      "function f(): { a: string }",
      "function f(): { a: string } | { b: 1 }",
      "api: f() may now be another object",
    ],
    ["function f(): number", "function f(): string", "api: f() was number, and is string"],
    ["function f(a?: 1): void", "function f(a: 1 | undefined): void", "api: f needs more arguments"],
    ["function f(a: string): void", 'function f(a: "x"): void', "api: f(0) was string, and is string x"],
    [
      "function f(o: { a?: 1 }): void",
      "function f(o: { a: 1 }): void",
      "api: f(0).a can no longer be undefined",
    ],
    [
      "function f(o: { a: 1 }): void",
      "function f(o: { a: 1; b: 1 }): void",
      "api: f(0).b is new, and required",
    ],
    [
      "function f(on: (e: { a: 1 }) => void): void",
      "function f(on: (e: {}) => void): void",
      "api: f(0)(0).a is gone",
    ],
    ['type T = "a" | "b" | "c"', 'type T = "a" | "b"', "api: T can no longer be string c"],
    ["interface T { next: T; a: 1 }", "interface T { next: T }", "api: T.a is gone"],
  ])("%s is broken by %s", (old, now, message) => {
    expect(breaksOf(old, now)).toEqual([message]);
  });

  test.each([
    ["function f(): { a: 1 }", "function f(): { a: 1; b: 2 }"],
    ["function f(a: 1): void", "function f(a: number | string, b?: 1): 1"],
    ["function f(o: { a: 1 }): void", "function f(o: { a?: 1; b?: 1 }): void"],
    [
      'function f(): { task: "a" } | { task: "b" }',
      'function f(): { task: "a" } | { task: "b" } | { task: "c" }',
    ],
  ])("%s may become %s", (old, now) => {
    expect(breaksOf(old, now)).toEqual([]);
  });
});

test.each([
  [{}, ["fill is gone"]],
  [{ fill: {} }, ["fill: --rule is gone"]],
  [{ fill: { "--rule": { choices: ["a"], default: "a" } } }, ["fill: --rule has fewer choices"]],
  [{ fill: { "--rule": { default: "b" } } }, ["fill: --rule has another default"]],
  [{ fill: { "--rule": { default: "a" }, "--out": { required: true } } }, ["fill: --out is now required"]],
  [{ fill: { "--rule": { choices: ["a", "b", "c"], default: "a" }, "--out": {} }, text: {} }, []],
])("the commands %j break %j", (now, breaks) => {
  expect(commandBreaks({ fill: { "--rule": { choices: ["a", "b"], default: "a" } } }, now)).toEqual(breaks);
});

test("a JSON field may not go or change its type, and one that was null may be anything", () => {
  const old = { fill: [".a: string", ".b: number", ".c", ".d: string"] };
  expect(outputBreaks(old, { fill: [".a: string", ".b: string", ".c: number", ".e: string"] })).toEqual([
    "fill no longer prints .b: number",
    "fill no longer prints .d: string",
  ]);
});
