import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { documentFromTokens, pennTokensOf, readDocument, splitSentences } from "../index.ts";

const spelt = (text: string): string =>
  readDocument(text)
    .tokens.map(({ penn }) => penn)
    .join(" ");
const forms = (text: string): string =>
  readDocument(text)
    .tokens.map(({ form }) => form)
    .join(" ");

test.each([
  ["I didn't, can't and won't.", "I did n't , ca n't and wo n't ."],
  ["She’d’ve left; I cannot.", "She 'd 've left ; I can not ."],
  ["Mr. J. Brown's dog (a pug) sat.", "Mr. J. Brown 's dog -LRB- a pug -RRB- sat ."],
  ["It was I. We left at 9:30 p.m. sharp.", "It was I . We left at 9:30 p.m. sharp ."],
  ["A well-worn coat--old—cost $1,000.50", "A well-worn coat -- old -- cost $ 1,000.50"],
  ["Well… yes . . . no", "Well ... yes ... no"],
  ["'Tis the girls' room, o'clock, give 'em.", "'T is the girls ' room , o'clock , give 'em ."],
  ["A _very_ odd ___. ___'s _____", "A very odd ___ . ___ 's ___"],
  [
    "See https://example.org/a?b=1, or ann@example.org.",
    "See https://example.org/a?b=1 , or ann@example.org .",
  ],
  ["“Go,” said Ann. ‘Don’t.’", "`` Go , '' said Ann . ` Do n't . '"],
  ["'I'm goin' home,' said he.", "` I 'm goin ' home , ' said he ."],
  [`"'Stop,' I said,"--"now"`, "`` ` Stop , ' I said , '' -- `` now ''"],
  ["»Go,« said Ann. „No,“ said Tom.", "`` Go , '' said Ann . `` No , '' said Tom ."],
  [
    "Ann 's dog -LRB- a pug -RRB- did n't . \" Go ! \" she said .",
    "Ann 's dog -LRB- a pug -RRB- did n't . `` Go ! '' she said .",
  ],
])("%j has the spelling that the models were trained on", (text, expected) => {
  expect(spelt(text)).toBe(expected);
});

test.each([
  [
    "Set max_size in my_file.txt, or mail ann_lee@example.org.",
    "Set max_size in my_file.txt , or mail ann_lee@example.org .",
  ],
  ["Call get_user_id in Node.js v2.0.1.", "Call get_user_id in Node.js v2.0.1 ."],
  ["Edit .npmrc and src/read_me.md.", "Edit .npmrc and src/read_me.md ."],
  ["Eliza\u00adbeth and Mar\u00ad\ngaret and Jo\u200bhanna", "Elizabeth and Margaret and Johanna"],
  ["Zoe\u0308 and Rene\u0301e", "Zoë and Renée"],
  ["Mar-\ngaret's un-  \r\n  happy aunt", "Margaret 's unhappy aunt"],
  ["a well-\nknown Anglo-\nSaxon mother-in-\nlaw", "a well-known Anglo-Saxon mother-in-law"],
  [
    "the tea-\npot, the tea-pot; a door-\nway, a doorway",
    "the tea-pot , the tea-pot ; a doorway , a doorway",
  ],
  ["pre-\nand post-war", "pre - and post-war"],
  ["Salt &amp; pepper&nbsp;too", "Salt & pepper too"],
])("the words of %j are whole and clean", (text, expected) => {
  expect(forms(text)).toBe(expected);
});

test("cleaning changes a token's form and never its offsets", () => {
  const text = "“Zoe\u0308 didn’t 👩‍👩‍👧 (你好)” 🇳🇴 Mar-\ngaret Eliza\u00adbeth &amp;";
  expect(readDocument(text).tokens.map(({ start, end }) => text.slice(start, end))).toEqual(
    "“ Zoe\u0308 did n’t 👩‍👩‍👧 ( 你好 ) ” 🇳🇴 Mar-\ngaret Eliza\u00adbeth &amp;".split(" "),
  );
});

test("a corpus keeps its own tokens and sentences", () => {
  const first = ['"', "Go", "(", "now", ")", ".", '"'];
  const document = documentFromTokens([[first, [], ["We", "can't", "."]], [], [["End"]]]);
  expect(document.text).toBe('" Go ( now ) . " We can\'t .\n\nEnd');
  expect(document.sentences.map((one) => pennTokensOf(document, one).join(" "))).toEqual([
    "`` Go -LRB- now -RRB- . ''",
    "We can't .",
    "End",
  ]);
  expect(document.quotes).toEqual([{ start: 0, end: 7, speech: true }]);
  expect(document.paragraphs.map(({ end }) => end)).toEqual([10, 11]);
});

const PIECES = [
  ..."\"'`“”‘’«»„.,?!:-—_()\n\r é😀@/\u00ad\u0301",
  ..."Mr n't 's tis cannot www. 12 A ann said Tom".split(" "),
  " ",
  "\n\n",
];
const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60, size: "max" }),
  fc.string({ unit: "binary" }),
);

test("any prose gives ordered tokens that leave out only spaces and emphasis", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      let [position, leftOut] = [0, ""];
      for (const { penn, start, end } of splitSentences(text).flat()) {
        expect(/^\S+$/.test(penn) && position <= start && start < end && end <= text.length).toBe(true);
        leftOut += text.slice(position, start);
        position = end;
      }
      expect(leftOut + text.slice(position)).toMatch(/^[\s_\p{Cc}\p{Cf}]*$/u);
    }),
    trials(1000),
  );
});

test("in any text, sentences and paragraphs cover the tokens, and quotes do not overlap", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const { tokens, sentences, paragraphs, quotes } = readDocument(text);
      for (const spans of [sentences, paragraphs]) {
        expect([...spans.map(({ start }) => start), tokens.length]).toEqual([
          0,
          ...spans.map(({ end }) => end),
        ]);
      }
      const isInOrder = (spans) =>
        spans.every(
          ({ start, end }, i) => (spans[i - 1]?.end ?? 0) <= start && start < end && end <= tokens.length,
        );
      expect([sentences, paragraphs, quotes].every(isInOrder)).toBe(true);
    }),
    trials(1000),
  );
});
