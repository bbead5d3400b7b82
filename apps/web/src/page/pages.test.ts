import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blanksIn, cutAt, paginate } from "./pages.ts";

test("a short or empty text is one page", () => {
  expect(paginate("Prices rose.")).toEqual([{ chapter: -1, start: 0, end: 12 }]);
  expect(paginate("")).toEqual([{ chapter: -1, start: 0, end: 0 }]);
});

test("pages start where paragraphs do", () => {
  const text = `Then ${"prices rose. ".repeat(20)}\n\n`.repeat(100);
  const pages = paginate(text);
  expect(pages.length).toBeGreaterThan(3);
  for (const { start } of pages) expect(text.slice(start, start + 4)).toBe("Then");
});

test("each chapter starts a page", () => {
  const chapters = [
    { start: 4, end: 7 },
    { start: 8, end: 11 },
  ];
  expect(paginate("By. One Two", chapters).map(({ chapter, start }) => [chapter, start])).toEqual([
    [-1, 0],
    [0, 4],
    [1, 8],
  ]);
});

test("a heading's markup goes with its chapter", () => {
  const chapters = [
    { start: 2, end: 5 },
    { start: 9, end: 12 },
  ];
  expect(paginate("# One\n## Two", chapters).map(({ start }) => start)).toEqual([0, 6]);
});

test.each([
  ["Ann saw ___.", 1],
  ["___ saw _____ there", 2],
  ["Ann saw __, [blank] and [MASK].", 3],
  ["a __bold__ [word]", 0],
  ["Ann\n______\nTom", 0],
  [`Name: ${"_".repeat(30)}`, 0],
  ["a ___very___ old word", 0],
])("%j has %i blanks", (text, count) => {
  expect(blanksIn(text, { start: 0, end: text.length })).toHaveLength(count);
});

test("pages cover any text, stay short, and split no character", () => {
  const run = fc.tuple(fc.constantFrom("a", "😀", " ", "\n", "Go. "), fc.nat(7000));
  const property = fc.property(fc.array(run, { maxLength: 6 }), (runs) => {
    const text = runs.map(([piece, count]) => piece.repeat(count)).join("");
    const pages = paginate(text);
    expect(pages.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
    for (const { start, end } of pages) {
      expect(end - start).toBeLessThanOrEqual(6000);
      expect(text.slice(start, end)).not.toMatch(/\p{Surrogate}/u);
    }
  });
  fc.assert(property, trials(100));
});

test("cutAt cuts at spans that nest, cross or stick out", () => {
  const spans = [
    { start: 0, end: 6 },
    { start: 4, end: 6 },
    { start: 5, end: 20 },
  ];
  const pieces = cutAt({ start: 2, end: 9 }, spans);
  expect(pieces.map(({ start, end }) => `${start}-${end}`)).toEqual(["2-4", "4-5", "5-6", "6-9"]);
});
