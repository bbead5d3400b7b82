import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cutAt, paginate } from "./pages.ts";

test("a short or empty text is one page", () => {
  expect(paginate("Prices rose.")).toEqual([{ from: 0, start: 0, end: 12 }]);
  expect(paginate("")).toEqual([{ from: 0, start: 0, end: 0 }]);
});

test("pages and their lead-ins start where paragraphs do", () => {
  const text = `Then ${"prices rose. ".repeat(20)}\n\n`.repeat(100);
  const pages = paginate(text);
  expect(pages.length).toBeGreaterThan(3);
  for (const { from, start } of pages.slice(1)) {
    expect(from).toBeLessThan(start);
    expect([text.slice(from, from + 4), text.slice(start, start + 4)]).toEqual(["Then", "Then"]);
  }
});

test("pages cover any text, stay short, and split no character", () => {
  const run = fc.tuple(fc.constantFrom("a", "😀", " ", "\n", "Go. "), fc.nat(7000));
  const property = fc.property(fc.array(run, { maxLength: 6 }), (runs) => {
    const text = runs.map(([piece, count]) => piece.repeat(count)).join("");
    const pages = paginate(text);
    expect(pages.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
    for (const { from, start, end } of pages) {
      expect(from).toBeGreaterThanOrEqual(0);
      expect(end - start).toBeLessThanOrEqual(6000);
      expect(text.slice(from, end)).not.toMatch(/\p{Surrogate}/u);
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
