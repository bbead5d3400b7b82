import { expect, test } from "vitest";
import { excerptOf } from "./excerpt.ts";
import { readDocument } from "./read-document.ts";

test("an excerpt is what its own text would give, with the quote that it cuts into cut short", () => {
  const whole = readDocument('Ann came in.\n\nTom rose. "Sit down. Have some tea," he said.');
  const { text, tokens, sentences, paragraphs, quotes } = excerptOf(whole, { start: 4, end: 11 });
  expect(text).toBe('Tom rose. "Sit down.');
  expect(tokens).toEqual(readDocument(text).tokens);
  expect(sentences[0]).toEqual({ start: 0, end: 3 });
  expect(paragraphs).toEqual([{ kind: "paragraph", start: 0, end: 7 }]);
  expect(quotes).toEqual([{ start: 3, end: 7, speech: true }]);
});
