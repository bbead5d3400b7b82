import { expect, test } from "vitest";
import { storyOf } from "../../../cast/src/story.fixture.ts";
import { hideTags } from "./hide-tags.ts";

const [DROP, VAGUE, KEEP] = [0, 0.4, 0.9];

function hidden(marked, draw) {
  const { text, characters, quotations } = hideTags(storyOf(marked), { next: () => draw });
  const labels = quotations.map(({ parts, speaker, type }) => [
    parts.map(({ start, end }) => text.slice(start, end)).join("|"),
    characters[speaker].name,
    type,
  ]);
  return { text, labels };
}

test.each([
  ['"Go," said [Ann].', '"Go."', "Go."],
  ['"Why?" [Ann] asked, rising.', '"Why?"', "Why?"],
  ['"Go," said [Ann], "and be quick."', '"Go, and be quick."', "Go,|and be quick."],
  ['"Go," said [Ann]. "Be quick."', '"Go. Be quick."', "Go.|Be quick."],
])("%j loses its tag, and keeps its speaker", (marked, text, parts) => {
  expect(hidden(marked, DROP)).toEqual({ text, labels: [[parts, "Ann", "implicit"]] });
});

test("a name that shows a gender becomes a pronoun, and later labels move with the text", () => {
  expect(hidden('"Go," said [Mrs. Lee].\n\n"No," [Tom] said.\n\n"Yes," said [Quill].', VAGUE)).toEqual({
    text: '"Go," she said.\n\n"No," he said.\n\n"Yes," said Quill.',
    labels: [
      ["Go,", "Mrs. Lee", "anaphoric"],
      ["No,", "Tom", "anaphoric"],
      ["Yes,", "Quill", "explicit"],
    ],
  });
});

test("only a name or the narrator gives a label", () => {
  const { labels } = hidden('"Go," said [I].\n\n"No," [he] said.\n\n"Yes."\n\n"Now," the porter said.', KEEP);
  expect(labels).toEqual([["Go,", "Narrator", "explicit"]]);
});

test("narration after a tag is not taken out with it", () => {
  const marked = '"Go," said [Quill]. The porter stayed.';
  expect(hidden(marked, DROP).text).toBe('"Go," said Quill. The porter stayed.');
});
