import { expect, test } from "vitest";
import { buildDocument, finish, type Layout, offsetsOf, readDocument, tokensOf } from "./index.ts";

const oneParagraph = (text: string): Layout => ({
  text,
  blocks: [{ kind: "paragraph", start: 0, end: text.length }],
  chapters: [],
  markup: [],
});

test("a layout's blocks, markup and chapters become paragraphs, clean tokens and runs of tokens", () => {
  const text = 'LICENCE # One\n"Un*believ*able," said **Ann**.[4]';
  const at = (piece: string, from = 0) => {
    const start = text.indexOf(piece, from);
    return { start, end: start + piece.length };
  };
  const document = finish(
    buildDocument({
      text,
      blocks: [
        { kind: "heading", ...at("One") },
        { kind: "paragraph", start: 14, end: text.length },
      ],
      markup: [at("*"), at("*", 20), at("**"), at("**", 40), at("[4]")],
      chapters: [{ title: "One", start: 8, end: text.length }],
    }),
  );
  expect(document.tokens.map(({ form }) => form).join(" ")).toBe('One " Unbelievable , " said Ann .');
  expect(document.tokens.map(({ start, end }) => text.slice(start, end)).join(" ")).toBe(
    'One " Un*believ*able , " said Ann .',
  );
  expect(document.paragraphs).toEqual([
    { kind: "heading", start: 0, end: 1 },
    { kind: "paragraph", start: 1, end: 8 },
  ]);
  expect(document.chapters).toEqual([
    { title: "One", start: 8, end: text.length, tokens: { start: 0, end: 8 } },
  ]);
  expect(JSON.parse(JSON.stringify(document))).toEqual(document);
});

test("text without tokens has no sentences", () => {
  expect(readDocument("\ufeff \n\n\t")).toMatchObject({
    tokens: [],
    sentences: [],
    paragraphs: [],
    quotes: [],
  });
});

test("a very long paragraph gives the sentences and quotes that its parts do", () => {
  const part = '"Who? I heard it. Tell me," Mr. Day asked. She didn\'t know (yet). ';
  const document = finish(buildDocument(oneParagraph(part.repeat(1000))));
  const textsOf = (runs) =>
    runs.map((run) => offsetsOf(document, run)).map(({ start, end }) => document.text.slice(start, end));
  expect(textsOf(document.quotes)).toEqual(Array(1000).fill('"Who? I heard it. Tell me,"'));
  expect(document.sentences).toHaveLength(4000);
});

test.each(["a", "a-", "a.", "'", '"', "(", "www.", "1,", "a@", "n't", "a-\n", "—A.\n", "a\u00ad"])(
  "a long run of %j is read to its end",
  (unit) => {
    const text = `${unit.repeat(12_000)} end`;
    const document = finish(buildDocument(oneParagraph(text)));
    expect(tokensOf(document, document.sentences.at(-1)).at(-1).end).toBe(text.length);
  },
);

test("one long paragraph is read in many steps", () => {
  const steps = [...buildDocument(oneParagraph("and so on, ".repeat(10_000)))];
  expect(steps.length).toBeGreaterThan(40);
});
