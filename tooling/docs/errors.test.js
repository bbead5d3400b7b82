import { expect, test } from "vitest";
import { filesIn, firstCells, read } from "./pages.js";

// Codes reach errors through helpers and tables too, so every string of their shape counts, but for these.
const NOT_A_CODE = /^((REFERENT|HF|HUGGING_?FACE|XDG)_.*|PCI_BUS_ID|DISCOURSE_DEIXIS|NOM_SEM)$/;

const codesIn = (source) =>
  [...source.matchAll(/"([A-Z]+(?:_[A-Z]+)+)"|"error: .*\[([A-Z_]+)\]/g)]
    .map(([, quoted, printed]) => quoted ?? printed)
    .filter((code) => !NOT_A_CODE.test(code));

test("docs/errors.md lists each code of the source once, in order, and no other", () => {
  const sources = ["packages", "apps"]
    .flatMap(filesIn)
    .filter((path) => /\/(src|bin|scripts)\/.*(?<!\.test|\.fixture)\.[jt]s$/.test(path));
  const codes = new Set(sources.map(read).flatMap(codesIn));
  const listed = firstCells(read("docs/errors.md")).filter((cell) => cell.startsWith("`"));
  expect(listed).toEqual([...codes].sort().map((code) => `\`${code}\``));
});
