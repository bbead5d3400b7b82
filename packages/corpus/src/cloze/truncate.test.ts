import { expect, test } from "vitest";
import { parseClozeExample } from "./check-example.ts";
import { example } from "./cloze.fixture.ts";
import { BLANK } from "./example.ts";
import { truncate } from "./truncate.ts";

test("keeps the last tokens, and moves the annotation with them", () => {
  expect(truncate(example, 8)).toEqual({
    ...example,
    tokens: ["in", ",", "''", "said", "Bob", "to", BLANK, "."],
    blank: 6,
    annotation: {
      annotator: "toy@1",
      pos: ["RP", ",", "''", "VBD", "NNP", "TO", "NN", "."],
      entities: { 4: "PERSON" },
      sentences: [0],
      quotes: [{ start: 0, end: 3, speaker: 4, pronounSpeaker: null }],
    },
  });
});

test("gives a valid example that still has its blank, for every limit and place of the blank", () => {
  for (let blank = 0; blank < example.tokens.length; blank++) {
    for (let limit = 1; limit <= example.tokens.length + 1; limit++) {
      const short = truncate({ ...example, blank, tokens: example.tokens.with(blank, BLANK) }, limit);
      expect(parseClozeExample(short).tokens).toHaveLength(Math.min(limit, example.tokens.length));
      expect(short.tokens[short.blank]).toBe(BLANK);
    }
  }
});

test("a blank at the end stays at the end", () => {
  expect(truncate({ tokens: ["a", "b", "c"], blank: null }, 2)).toEqual({ tokens: ["b", "c"], blank: null });
});
