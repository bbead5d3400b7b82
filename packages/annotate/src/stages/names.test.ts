import { cleanTextOf, readDocument } from "@referent/text";
import { expect, test } from "vitest";
import { wholeNames } from "./names.ts";
import { runStages } from "./run-stages.ts";
import { speechByRule } from "./speech.ts";

const TAGGED = /^(Ann|Lee|Tom|Ludwig|Acme|ANN|X+)$/;

function annotated(text: string, rule: "paper" | "pronouns" = "paper") {
  const document = readDocument(text);
  const tags = { pos: [], person: document.tokens.map(({ form }) => TAGGED.test(form)) };
  return runStages({ ...document, tags }, ["speech"], [wholeNames, speechByRule(rule)], {
    pause: async () => {},
  });
}

test.each([
  ["Then Mrs. Ann Lee met Aunt Ann J. Lee and his father Tom.", "Mrs. Ann Lee|Aunt Ann J. Lee|Tom"],
  ["Ludwig van Beethoven met Tom Lee Jr. in the van.", "Ludwig van Beethoven|Tom Lee Jr."],
  ["So Tom told Ann I would go.", "Tom|Ann"],
  ["Tom\n\nAnn sat.", "Tom|Ann"],
  ["Then Det. Moss met ANN STONE.", "Det. Moss|ANN STONE"],
  ["Then Acme Chief Executive Ann Lee met Acme spokesman Tom Lee.", "Ann Lee|Tom Lee"],
  ["Then President Lee met Tom King.", "President Lee|Tom King"],
  [
    "Then Mr. de Winter met van der Lee, Tom d'Arcy and M. Poirot.",
    "Mr. de Winter|van der Lee|Tom d'Arcy|M. Poirot",
  ],
  ["Then Tom Lee King Jr. sat.", "Tom Lee King Jr."],
  ["The Chief Financial Officer Tom Lee met Secretary of X Ann Lee.", "Tom Lee|Ann Lee"],
  ['"Go," said ROSE WOOD to the BBC.', "ROSE WOOD"],
  ['She met Tom "Tiny" Stone.', 'Tom "Tiny" Stone'],
  [`Tom met ${"X".repeat(150)} ${"X".repeat(150)}, and ${"Ann ".repeat(100)}too.`, "Tom"],
])("the names in %j", async (text, expected) => {
  const document = await annotated(text);
  expect(document.names.map((name) => cleanTextOf(document, name)).join("|")).toBe(expected);
});

test.each([
  ['Tom sat. "Go," she told Ann.', "Ann", "she"],
  ['Tom sat. "Go." Ann stood.', "Tom", "Tom"],
  ['Tom sat. "Go, Ann." "Now."', "Ann", "Tom"],
  ['"Go," said the man.', null, null],
])("the last speaker of %j by each rule", async (text, paper, pronouns) => {
  const speakerBy = async (rule) => {
    const document = await annotated(text, rule);
    const { speaker } = document.speech.at(-1);
    return speaker && cleanTextOf(document, speaker);
  };
  expect([await speakerBy("paper"), await speakerBy("pronouns")]).toEqual([paper, pronouns]);
});
