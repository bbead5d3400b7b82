import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { paragraphsIn } from "../pages.ts";
import { edited, following } from "./edit.ts";

const text = 'Ida lit the lamp. Then she sat. Her coat fell.\n\n"Come, Tom," said Ida.\n\n"No," said Tom.';
const [first, second] = [text.indexOf('"Come'), text.indexOf('"No')];
const all = (old: string, reworded: string) => ({ start: 0, end: old.length, text: reworded });

test.each([
  ["words are added on both sides", `Well. ${text} End.`, [first + 6, second + 6]],
  ["another quote is put first", `"Hush." ${text}`, [first + 8, second + 8]],
  ["one quote is rewritten", text.replace('"Come, Tom,"', "Nobody"), [second - 6]],
  [
    "words change before and just after",
    `So ${text.replace("said Ida", "cried Ida")}`,
    [first + 3, second + 4],
  ],
])("corrections stay with their quotes when %s", (_, reworded, starts) => {
  const corrections = [{ kind: "give", to: null, quotes: [first, second], mentions: [] }];
  const [{ quotes, lost = 0 }] = following({ corrections }, text, all(text, reworded)).corrections;
  expect([quotes, lost]).toEqual([starts, 2 - starts.length]);
});

const BOOK = "Set by the Press.\n\nThe Mill\n\nIda left.\n\nTom slept.\n\nCopy it freely.\n";
const [, heading, ...rest] = paragraphsIn(BOOK, all(BOOK, ""));
const blocks = [
  { ...heading, kind: "heading" },
  ...rest.slice(0, 2).map((one) => ({ ...one, kind: "paragraph" })),
];
const source = {
  id: "",
  revision: 0,
  format: "epub",
  text: BOOK,
  chapters: [{ title: "The Mill", start: heading.start, end: rest[1].end }],
  structure: { blocks, markup: [] },
};

test.each([
  ["Ida left.", "Ida left early.", "The Mill|Ida left early.|Tom slept."],
  ["Ida left.", "Ida\n\nleft.", "The Mill|Ida|left.|Tom slept."],
  ["Tom slept.", "Tom slept.\n\nDay came.", "The Mill|Ida left.|Tom slept.|Day came."],
  ["Ida left.\n\n", "", "The Mill|Tom slept."],
  ["left.\n\nTom", "left, and Tom", "The Mill|Ida left, and Tom slept."],
  ["the Press.", "us.\n\nIn type.", "The Mill|Ida left.|Tom slept."],
  ["Set by the Press.\n\nThe Mill", "The Old Mill", "The Old Mill|Ida left.|Tom slept."],
  ["Tom slept.\n\nCopy it freely.", "Copy it now.", "The Mill|Ida left."],
])("a book's imprint and licence stay no prose when %j becomes %j", (from, to, prose) => {
  const next = edited(source, all(BOOK, BOOK.replace(from, to)));
  expect(next.structure.blocks.map(({ start, end }) => next.text.slice(start, end)).join("|")).toBe(prose);
  expect([next.chapters[0].start, next.structure.blocks[0].kind]).toEqual([
    next.structure.blocks[0].start,
    "heading",
  ]);
});

test("after any edit, the blocks are in order and have no space at their ends", () => {
  const wording = fc
    .array(fc.constantFrom("Ida left.", "Tom", " ", "\n", "\n\n"))
    .map((some) => some.join(""));
  const property = fc.property(fc.nat(BOOK.length), fc.nat(30), wording, (start, length, words) => {
    const next = edited(source, { start, end: Math.min(BOOK.length, start + length), text: words });
    for (const [i, block] of next.structure.blocks.entries()) {
      expect(block.start).toBeGreaterThanOrEqual(next.structure.blocks[i - 1]?.end ?? 0);
      expect(next.text.slice(block.start, block.end)).toMatch(/^\S(.*\S)?$/s);
    }
  });
  fc.assert(property, trials(200));
});
