import { cutIntoPieces } from "@referent/text";
import { expect, test } from "vitest";
import { inPasses } from "./pieces.ts";

test.each([
  ["a b c d e f g h", "a b c d e f g h"],
  ["a b c ; d e , f g", "a b c ; | d e , f g"],
  ["a b c , and d , e f", "a b c , | and d , e f"],
  ["a b c d and e f g h", "a b c d | and e f g h"],
  ["a ; c d e f g h i", "a ; c d e f g h | i"],
])("cuts %j at its strongest pause", (text, cut) => {
  expect(
    cutIntoPieces(text.split(" "), 8)
      .map((piece) => piece.join(" "))
      .join(" | "),
  ).toBe(cut);
});

test("passes are bounded, and their results return to their sentences", () => {
  const sentences = [5000, 0, 3, 70].map((length, s) => Array.from({ length }, (_, i) => `${s}.${i}`));
  const results = inPasses(sentences, 50, (pieces) => {
    expect(pieces.flat().length).toBeLessThan(1100);
    return pieces;
  });
  expect(results.map((pieces) => pieces.flat())).toEqual(sentences);
});
