import { trials } from "@referent/testing";
import { STORY, WRITERS } from "@referent/testing/story";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildDocument } from "../build-document.ts";
import { cleanTextOf } from "../document.ts";
import { finish } from "../steps.ts";
import { openLayout } from "./open-layout.ts";
import { layoutSteps, readLayout } from "./read-layout.ts";

const FORMATS = Object.keys(WRITERS) as (keyof typeof WRITERS)[];
const WORDS = ["Nora", "gate", "Zoë", "𝒜da", "шум", "naïve"];
const word = fc.constantFrom(...WORDS);
const dress = fc.constantFrom(
  ["", ""],
  ["", ","],
  ["_", "_"],
  ["“", "”"],
  ["_“", "”_"],
  ["(", ")"],
  ["", ".[4]"],
  ["😀 ", ""],
);
const paragraph = fc.array(fc.tuple(word, dress), { minLength: 1, maxLength: 30 });
const chapters = fc.array(fc.array(paragraph, { minLength: 1, maxLength: 3 }), {
  minLength: 2,
  maxLength: 4,
});

describe.each(FORMATS)("%s", (format) => {
  const read = (story = STORY) => finish(buildDocument(readLayout(WRITERS[format](story), { format })));

  test("the story has the same chapters and quotes as in every other format", () => {
    const document = read();
    expect(document.chapters.map(({ title, tokens }) => [title, cleanTextOf(document, tokens)])).toEqual(
      STORY.map(({ title, paragraphs }) => [title, [title, ...paragraphs].join(" ").replaceAll("_", "")]),
    );
    expect(document.quotes.map((quote) => cleanTextOf(document, quote))).toEqual([
      "“Shut the gate,”",
      "“The geese are out, and I have been after them since supper with a lamp and a stick.”",
      '"Where is the twelfth?"',
      "“In the pot,”",
    ]);
  });

  test("the offsets of every word and chapter give back its text", () => {
    const property = fc.property(chapters, (drawn) => {
      const story = drawn.map((paragraphs, i) => ({
        title: `Chapter ${i + 1}: Rain`,
        paragraphs: paragraphs.map(
          (words) => `It is ${words.map(([one, [a, b]]) => a + one + b).join(" ")} now.`,
        ),
      }));
      const { text, tokens, chapters } = read(story);
      const slice = ({ start, end }): string => text.slice(start, end);
      expect(tokens.map(slice)).toEqual(tokens.map(({ form }) => form));
      expect(tokens.map(slice).filter((one) => WORDS.includes(one))).toEqual(
        drawn.flat(2).map(([one]) => one),
      );
      expect(chapters.map(slice)).toEqual(
        story.map(({ title }) => expect.stringMatching(`^${title}[^]*now\\.$`)),
      );
    });
    fc.assert(property, trials(25));
  });
});

const PIECES = [
  ..."*_`[]()<>#-|\\~=&!\"' \n\r\t\u00a0\u2028\0",
  "\n\n",
  "\r\n",
  "a",
  "word ",
  "😀",
  "```",
  "> ",
  "1. ",
  "[4]",
  "](/a)",
  "<p>",
  "</p>",
  "<code>",
  "<pre>",
  "<br>",
  "<sup>",
  "</sup>",
  "<td>",
  "\f",
  "\nAnn: I ",
  "\n\nTOM\n",
  "\n\nINT. MILL\n\n",
  "\n0:01 --> 0:02\n",
  "<v Ann>",
  "/*",
  "*/",
  "<h1>",
  "\n\nChapter 1\n\n",
  "\n\nContents\n\n",
  "\n*** END OF THE PROJECT GUTENBERG",
];

test.each(["text", "markdown", "html", "transcript", "vtt", "fountain"] as const)(
  "any %s gives spans that are in order, and nest",
  (format) => {
    const property = fc.property(
      fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" }),
      (pieces) => {
        const input = `${format === "vtt" ? "0:00 --> 0:01\n" : ""}a${pieces.join("")}`;
        const { text, blocks, markup, chapters, turns } = readLayout(input, { format });
        if (format !== "html") expect(text).toBe(input);
        for (const spans of [blocks, markup, chapters, turns]) {
          expect(
            spans.every(
              ({ start, end }, i) => (spans[i - 1]?.end ?? 0) <= start && start < end && end <= text.length,
            ),
          ).toBe(true);
        }
        expect(blocks.every(({ start, end }) => text.slice(start, end).trim().length === end - start)).toBe(
          true,
        );
        expect(
          markup.every(({ start, end }) => blocks.some((block) => block.start <= start && end <= block.end)),
        ).toBe(true);
      },
    );
    fc.assert(property, trials(300));
  },
);

test.each(FORMATS)("a long book in %s is read in many steps", (format) => {
  const story = [{ title: "Chapter 1", paragraphs: Array(3000).fill(STORY[0].paragraphs[0]) }];
  expect([...layoutSteps(WRITERS[format](story), { format })].length).toBeGreaterThan(30);
});

test.each(FORMATS)("bytes of %s are told by their content", async (format) => {
  const bytes = Buffer.from(WRITERS[format]());
  const expected = readLayout(bytes, { format: format === "markdown" ? "text" : format });
  expect([readLayout(bytes), await openLayout(bytes)]).toEqual([expected, expected]);
  expect(expected.chapters).toHaveLength(2);
});

test("bytes in a code page have it detected, where that can be awaited", async () => {
  const bytes = Buffer.from("\x93Go,\x94 said Zo\xeb.", "latin1");
  expect((await openLayout(bytes)).text).toBe("“Go,” said Zoë.");
  expect(() => readLayout(bytes)).toThrow("FILE_UNDECODABLE");
});

test("a PDF or an EPUB that was read as a string is refused", () => {
  expect(() => readLayout("%PDF-1.4\n1 0 obj")).toThrow(/a PDF.*Pass its bytes/s);
  expect(() => readLayout(Buffer.from(WRITERS.epub()).toString())).toThrow("Pass its bytes");
});
