import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tokenize, tokenizeWithOffsets } from "../index.ts";

const shown = (text: string): string =>
  tokenize(text)
    .map((sentence) => sentence.join(" "))
    .join(" | ");

test.each([
  ["I didn't, can't and won't.", "I did n't , ca n't and wo n't ."],
  ["She’d've left; I cannot.", "She 'd 've left ; I can not ."],
  ["Mr. J. Brown's dog (a pug) sat. No. 5 ran.", "Mr. J. Brown 's dog -LRB- a pug -RRB- sat . | No. 5 ran ."],
  ["It was I. We left at 9:30 p.m. sharp.", "It was I . | We left at 9:30 p.m. sharp ."],
  ["A well-worn coat--old—cost $1,000.50", "A well-worn coat -- old -- cost $ 1,000.50"],
  ["Well… yes . . . no", "Well ... yes ... no"],
  ["'Tis the girls' room, o'clock, give 'em.", "'T is the girls ' room , o'clock , give 'em ."],
  ["A _very_ odd ___. ___'s _____", "A very odd ___ . | ___ 's ___"],
  [
    "See https://example.org/a?b=1, or ann@example.org.",
    "See https://example.org/a?b=1 , or ann@example.org .",
  ],
  ['"Who?" Ann asked. "Me!" Bob ran.', "`` Who ? '' Ann asked . | `` Me ! '' | Bob ran ."],
  ["“Go,” said Ann. ‘Don’t.’", "`` Go , '' said Ann . | ` Do n't . '"],
  ["'I'm goin' home,' said he.", "` I 'm goin ' home , ' said he ."],
  [`"'Stop,' I said,"--"now"`, "`` ` Stop , ' I said , '' -- `` now ''"],
  ['"But--" "No."', "`` But -- '' | `` No . ''"],
  ["Oh! how odd.", "Oh ! how odd ."],
  ["A Title\r\n\r\nOne line\r\nwraps.\n \nNext", "A Title | One line wraps . | Next"],
])("%j", (text, expected) => {
  expect(shown(text)).toBe(expected);
});

test("text without tokens has no sentences", () => {
  expect(tokenize("")).toEqual([]);
  expect(tokenize("\ufeff \n\n\t")).toEqual([]);
});

test("offsets point at the caller's own spelling", () => {
  const text = "“Zoë didn’t 👩‍👩‍👧 (你好)” 🇳🇴";
  const tokens = tokenizeWithOffsets(text).flat();
  expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(
    "“ Zoë did n’t 👩‍👩‍👧 ( 你好 ) ” 🇳🇴".split(" "),
  );
});

test("any text gives ordered tokens that leave out only spaces and emphasis", () => {
  const pieces = [
    ..."\"'`“”‘’.,?!-_()\n\r é😀@/:",
    "Mr",
    "n't",
    "'s",
    "tis",
    "cannot",
    "www.",
    "12",
    "A",
    "ann",
  ];
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40 }),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(text, (input) => {
      const sentences = tokenizeWithOffsets(input);
      expect(sentences.every((sentence) => sentence.length > 0)).toBe(true);
      let position = 0;
      let leftOut = "";
      for (const { token, start, end } of sentences.flat()) {
        expect(token).toMatch(/^\S+$/);
        expect(position <= start && start < end && end <= input.length).toBe(true);
        leftOut += input.slice(position, start);
        position = end;
      }
      expect(leftOut + input.slice(position)).toMatch(/^[\s_\p{Cc}\p{Cf}]*$/u);
    }),
    trials(3000),
  );
});

test.each(["a", "a-", "a.", "'", '"', ". ", "www.", "1,", "a@", "n't", "\n"])(
  "a long run of %j is read to its end",
  (unit) => {
    const text = `${unit.repeat(20_000)} end`;
    expect(tokenizeWithOffsets(text).at(-1)?.at(-1)).toMatchObject({ token: "end", end: text.length });
  },
);

test("millions of letters in a row, or a word after a long gap, lose nothing", () => {
  const lengths = (text: string): number[] =>
    tokenizeWithOffsets(text).flatMap((one) => one.map(({ start, end }) => end - start));
  expect(lengths("狐".repeat(9_000_000))).toEqual(Array(90).fill(100_000));
  expect(lengths(`${" ".repeat(199_998)}word`)).toEqual([4]);
});
