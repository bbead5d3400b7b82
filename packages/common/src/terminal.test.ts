import { expect, test } from "vitest";
import { jsonLine, toJson } from "./terminal.ts";

test.each([0, 2000, 2001, 4000, 4001])("JSON with lists of %i items is the same in pieces", (length) => {
  const list = Array.from({ length }, (_, i) => ({ text: `\u202e${i}` }));
  const value = { absent: undefined, list, 'a "key"': null, again: list };
  const pieces = [...jsonLine(value)];
  expect(pieces.join("")).toBe(`${toJson(value)}\n`);
  expect(pieces.length > 1).toBe(length > 2000);
});
