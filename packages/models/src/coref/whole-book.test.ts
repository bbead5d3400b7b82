import { expect, test } from "vitest";
import { countBook } from "./whole-book.ts";

const text = "Ann's she she she Tom he";
const spans = [...text.matchAll(/\w\w+/g)].map(({ index, 0: word }) => ({
  start: index,
  end: index + word.length,
}));
const example = {
  text,
  characters: [{ name: "Ann", gender: "female" }, { name: "Tom" }],
  references: spans.map((span, i) => ({
    ...span,
    character: i < 4 ? "Ann" : "Tom",
    kind: i % 4 === 0 ? "noun" : "he",
  })),
};
const entity = (gender, ...indices) => ({
  gender,
  mentions: indices.map((i) => (i === 0 ? { start: 0, end: 5 } : spans[i])),
});

test.each([
  ["right", [entity("female", 0, 1, 2, 3), entity(undefined, 4, 5)], [6, 6], [2, 2]],
  ["of the wrong gender", [entity("male", 0, 1, 2, 3), entity("male", 4, 5)], [6, 6], [1, 2]],
  ["split", [entity("female", 0, 1), entity("female", 2, 3), entity("male", 4, 5)], [4, 6], [1, 2]],
  ["merged", [entity("female", 0, 1, 2, 3, 4, 5)], [4, 6], [0, 2]],
  ["missing", [], [0, 6], [0, 2]],
])("entities that are %s", (_, entities, all, main) => {
  expect(countBook(example, entities)).toMatchObject({ all, main });
});

test("the sure mentions are counted apart", () => {
  const scored = (scores, ...indices) => ({
    mentions: indices.map((i, k) => ({ ...spans[i], score: scores[k] })),
  });
  const entities = [scored([0.9, 0.89, 0.2], 1, 2, 3), scored([0.95, 0.99, 0.5], 0, 4, 5)];
  expect(countBook(example, entities)).toMatchObject({ all: [5, 6], sure: [2, 3] });
});
