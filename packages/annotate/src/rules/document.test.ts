import { expect, test } from "vitest";
import { sentencesOf } from "./document.ts";
import { tokenizeWithOffsets } from "./tokenizer.ts";

const SENTENCES = '"Who?" Mr. Day asked 😀. She didn\'t know (yet). "Nobody," she said.';

test.each([
  ["paragraphs", `${SENTENCES}\r\n\r\n`.repeat(1100)],
  ["one paragraph", `${SENTENCES}\n`.repeat(1100)],
  ["one sentence", "and so on, ".repeat(7000)],
  ["blank space", `One.${" ".repeat(70_000)}Two.`],
])("a long text of %s is read in stretches as it would be whole", (_, text) => {
  const stretches = [...sentencesOf(text)];
  expect(stretches.length).toBeGreaterThan(1);
  expect(JSON.stringify(stretches.flat()) === JSON.stringify(tokenizeWithOffsets(text))).toBe(true);
});
