import { expect, test } from "vitest";
import { toProse } from "./prose.ts";

/** A vocabulary in which only "London" is commoner with its capital. */
const tokeniser = {
  size: 1000,
  split: ([form]) => ({
    ids: form === "london" ? [900, 901] : [form === "London" || /^[a-z]/.test(form) ? 100 : 500],
  }),
};

function written(text, more = {}, closing = undefined) {
  const tokens = text.split(" ");
  const blank = tokens.includes("___") ? tokens.indexOf("___") : null;
  const prose = toProse({ tokens, blank, ...more }, tokeniser, closing);
  expect(prose.words[prose.blank].form).toBe("___");
  return prose.words.map(({ form, spaceBefore }) => (spaceBefore ? ` ${form}` : form)).join("");
}

test.each([
  ["`` Do n't , '' said Ann 's ___ -LRB- twice -RRB- .", `"Don't," said Ann's ___ (twice).`],
  ["`` why ? '' she said . so i left london with mr.", '"Why?" she said. So I left London with Mr. ___.'],
  ["he said , `` good luck ,", 'He said, "Good luck, ___."'],
  ["` where is the", "'Where is the ___?'"],
  ["Ann saw london and the", "Ann saw london and the ___."],
])("%s is written as %s", (tokens, prose) => {
  expect(written(tokens)).toBe(prose);
});

test("a name that is tagged once gets its capital everywhere", () => {
  const annotation = { entities: { 2: "PERSON" } };
  expect(written("we saw rose , and rose saw", { annotation })).toBe("We saw Rose, and Rose saw ___.");
});

test("the text's own closing marks are kept", () => {
  expect(written("`` Go ,", {}, ["!", "''"])).toBe('"Go, ___!"');
});
