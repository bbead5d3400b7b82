import { describe, expect, test } from "vitest";
import { annotatorFor } from "../index.ts";
import { passage } from "./passages.fixture.ts";

const annotator = await annotatorFor("lambada");

/** Each case is a passage with its quotes in braces. */
test.each([
  ["Penn marks", "{`` go , ''} she said . {`` now . ''}"],
  ["curly marks", "{“ go , ”} she said . {‘ now . ’}"],
  ["straight marks", '{" go , "} she said . {" now . "}'],
  ["straight single marks", "{' go , '} she said . {' the girls ' room is here . '}"],
  ["apostrophes in a quote", "{` i 'm goin ' to the girls ' room , '} she said"],
  ["apostrophes alone", "the girls ' room was empty . tell ` em so"],
  ["a quoted phrase", "the word {` cats '} is short"],
  ["single in double", "{`` he said ` stop ' to me , ''} she said"],
  ["double in single", "{` he said `` stop '' to me , '} she said"],
  ["double in double", "{`` he said `` stop '' to me , ''} she said"],
  ["a speech that reopens", "{`` first this . `` then that . ''} she sat"],
  ["a start inside a quote", "{home now , ''} she said"],
  ["a start inside straight marks", '{home now , "} she said . {" quick . "}'],
  ["a start inside, after a nested quote", "{he said ` stop ' to me , ''} she said"],
  ["an end inside a quote", "she said , {`` go to}"],
  ["an opening mark turned round", "{`` go . ''} he sat . {'' no , ''} he said"],
])("finds quotes: %s", (_, marked) => {
  const { tokens, blank } = passage(marked.replace(/[{}]/g, ""));
  const shown = [...tokens];
  for (const { start, end } of annotator.annotate({ tokens, blank }).quotes) {
    shown[start] = `{${shown[start]}`;
    shown[end - 1] += "}";
  }
  expect(shown.join(" ")).toBe(marked);
});

describe("speakers, by the paper's rule and with pronouns", () => {
  const gap = (length: number): string => "very ".repeat(length);
  test.each([
    ["after a comma", "Tom sat . `` Go , '' said Ann to Bob .", "Ann", "Ann"],
    ["before a full stop", "Ann saw Tom . `` Go . '' Bob left .", "Tom", "Tom"],
    ["the tenth token after", `Tom sat . \`\` Go ! '' ${gap(9)}Ann`, "Ann", "Ann"],
    ["not the eleventh", `Tom sat . \`\` Go ! '' ${gap(10)}Ann`, "Tom", "Tom"],
    ["a pronoun", "Tom sat . `` Go , '' she told Bob .", "Bob", "she"],
    ["a name inside a quote", "Tom sat . `` I saw Ann . '' `` Go . ''", "Ann", "Tom"],
    ["nobody", "`` Go , '' said the man .", null, null],
    ["never the blank", "Tom sat . `` Go , '' said ___ .", "Tom", "Tom"],
  ])("%s", (_, text, byName, byPronoun) => {
    const input = passage(text);
    const quote = annotator.annotate(input).quotes.at(-1);
    const speakers = [quote?.speaker, quote?.pronounSpeaker];
    expect(speakers.map((i) => (typeof i === "number" ? input.tokens[i] : i))).toEqual([byName, byPronoun]);
  });
});
