import { finish } from "@referent/text";
import { expect, test } from "vitest";
import { chunksOf } from "./chunks.ts";
import { worded } from "./rewriting.fixture.ts";

const cut = (document, size, style = "replace") =>
  finish(chunksOf(document, { size, style, threshold: 0.8 }));
const textsOf = (marked, size, style) => cut(worded(marked), size, style).map(({ text }) => text);

const NEWS = `{1 Helmut Panke} runs {2 Acme}. {1 He} likes {2 it}.

{1 Mr Panke} said {2 the firm} grew. {1 Mr Panke} praised {2 the firm}.

{1 He} left {2 it} in May. {1 He} sails.`;

test("each chunk names each entity in full, once", () => {
  expect(textsOf(NEWS, 62)).toEqual([
    "Helmut Panke runs Acme. He likes it.",
    "Helmut Panke said Acme grew. Mr Panke praised the firm.",
    "Helmut Panke left Acme in May. He sails.",
  ]);
  expect(textsOf(NEWS, 80, "note")[1]).toBe(
    "Mr Panke [Helmut Panke] said the firm [Acme] grew. Mr Panke praised the firm.",
  );
  expect(cut(worded(NEWS), 62).map(({ entities }) => entities)).toEqual(
    Array(3).fill(["Helmut Panke", "Acme"]),
  );
});

const BOOK = `# The Mill

{1 Ida Blom} built {2 a mill} 😀😀. **{1 She}** ran {2 it}.\r
\r
## Later

- {1 She} left.
- {2 It} fell.

\`\`\`
code stays
\`\`\`

# The Bridge

{1 She} crossed.
`;

test("a chunk opens at each heading, and knows its chapter", () => {
  const chunks = cut(worded(BOOK, { format: "markdown" }), 1000);
  expect(chunks.map(({ chapter, heading, text }) => [chapter, heading, text.split("\n").at(2)])).toEqual([
    ["The Mill", "The Mill", "Ida Blom built a mill 😀😀. **She** ran it."],
    ["The Mill", "Later", "- Ida Blom left."],
    ["The Bridge", "The Bridge", "Ida Blom crossed."],
  ]);
});

test.each(["replace", "note"])("at any size, no chunk is too long and nothing is lost: %s", (style) => {
  for (const document of [worded(BOOK, { format: "markdown" }), worded(NEWS)]) {
    for (let size = 2; size < 90; size++) {
      let last = 0;
      for (const { text, start, end, edits } of cut(document, size, style)) {
        expect(text.length).toBeLessThanOrEqual(size);
        expect(text.trim() !== "" && text.isWellFormed()).toBe(true);
        expect(start >= last && document.text.slice(last, start).trim()).toBe("");
        const undone = edits.reduceRight(
          (all, edit) => all.slice(0, edit.outputStart) + edit.text + all.slice(edit.outputEnd),
          text,
        );
        expect(undone).toBe(document.text.slice(start, end));
        last = end;
      }
      expect(last).toBe(document.text.trimEnd().length);
    }
  }
});
