import { expect, test } from "vitest";
import { tree } from "../anaphora/anaphora.fixture.ts";
import { pennTag, pennTokens, sentenceOfTree } from "./notation.ts";

test.each([
  ['" Go , " she said , " now . "', "`` Go , '' she said , `` now . ''"],
  ['Go , " she said , " now . "', "Go , '' she said , `` now . ''"],
  ['She said " go', "She said `` go"],
  ["“ It RSQUOs ‘ n’t ’ ” — ( .. ] …", "`` It 's ` n't ' '' -- -LRB- ... -RSB- ..."],
])("respells %s", (raw, penn) => {
  expect(pennTokens(raw.split(" ")).join(" ")).toBe(penn);
});

test.each([
  [",", ";", ":"],
  [",", "?", "."],
  ['"', "``", "``"],
  ["WP", "Which", "WDT"],
  ["-LSB-", "-LSB-", "-LRB-"],
  ["POS", "'", "POS"],
  ["HYPH", "-", "HYPH"],
  ["SYM", "?", "SYM"],
  ["WP", "who", "WP"],
])("%s on %s is %s", (tag, token, penn) => {
  expect(pennTag(tag, token)).toBe(penn);
});

test("a preposition's TO becomes IN unless tags are kept, and layout is no phrase", () => {
  const heading = tree("(HEADING (VP (TO to) (VB go) (PP (TO to) (NN sea))))");
  expect(sentenceOfTree(heading)).toMatchObject({
    pos: ["TO", "VB", "IN", "NN"],
    brackets: [{ label: "VP" }, { label: "PP" }],
  });
  expect(sentenceOfTree(heading, true).pos).toEqual(["TO", "VB", "TO", "NN"]);
});
