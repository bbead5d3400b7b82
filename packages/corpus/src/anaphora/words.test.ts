import { expect, test } from "vitest";
import { anaphorType, findPhrase, normaliseToken, withinOneWord, withoutPunctuation } from "./words.ts";

test("tokens are lower-cased, with one spelling for brackets and quotation marks", () => {
  const tokens = ["ÉCOLE", "-LRB-", "friend-LRB-s-RRB-", "1\\/2", "``", "”", "n’t"];
  expect(tokens.map(normaliseToken)).toEqual(["école", "(", "friend(s)", "1/2", '"', '"', "n't"]);
});

test.each([
  ["the dam leaked", "The dam leaked .", true],
  ["the dam leaked", "that the dam leaked", true],
  ["the dam leaked", "the old dam , -LRB- leaked", true],
  ["the dam leaked", "said that the dam leaked", false],
  ["the dam leaked", "the dam burst", false],
  ["the dam leaked", "dam the leaked it", false],
  ["leaked", "burst", false],
  ["leaked", ".", false],
])("%s is within one word of %s: %s", (a, b, expected) => {
  const [first, second] = [a, b].map((text) => withoutPunctuation(text.split(" ")));
  expect([withinOneWord(first, second), withinOneWord(second, first)]).toEqual([expected, expected]);
});

test("the head word decides between nominal and pronominal", () => {
  expect(["This", "it", "decision"].map(anaphorType)).toEqual(["pronominal", "pronominal", "nominal"]);
});

test("a phrase is found everywhere, and without its punctuation only if need be", () => {
  const tokens = "Go , now ! go now".split(" ");
  expect(findPhrase(tokens, ["go", "now"])).toEqual([{ start: 4, end: 6 }]);
  expect(findPhrase(tokens, ["go", "now", "."]).map(({ start }) => start)).toEqual([0, 4]);
  expect(findPhrase(tokens, [])).toEqual([]);
});
