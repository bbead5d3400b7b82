import { expect, test } from "vitest";
import { pdfOf, typeset } from "../../packages/testing/src/pdf.ts";
import { CHAPTER, layoutsOf, structureOf } from "./layouts.fixture.ts";

const { "clean.txt": clean, ...others } = layoutsOf(CHAPTER);

test.each(Object.entries({ ...others, "book.pdf": pdfOf(typeset(CHAPTER)) }))(
  "%s has the paragraphs and quotes of the clean text",
  async (file, content) => {
    const expected = await structureOf("clean.txt", clean);
    expect([expected.paragraphs, expected.quotes.length]).toEqual([CHAPTER, 54]);
    expect(await structureOf(file, content)).toEqual(expected);
  },
);
