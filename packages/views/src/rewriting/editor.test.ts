import { finish } from "@referent/text";
import { describe, expect, test } from "vitest";
import { noteClauses } from "./clauses.ts";
import { createEditor } from "./editor.ts";
import { applied } from "./edits.ts";
import { worded } from "./rewriting.fixture.ts";

function rewritten(marked, { style = "replace", ...options } = {}) {
  const document = worded(marked, options);
  return applied(document, finish(finish(createEditor(document, { style, threshold: 0.8 })).everywhere()));
}

const replacements = (marked, options) =>
  rewritten(marked, options).edits.map(({ replacement }) => replacement);

describe("what is written is grammatical", () => {
  test.each([
    ["{1 Ida} left. {2 {1 Her} lamp} stayed.", ["Ida's"]],
    ["{1 Ida} left. We waved to {1 her}.", ["Ida"]],
    ["{1 Ida} didn’t go. {2 {1 Her} lamp} stayed.", ["Ida’s"]],
    ["{1 Ida} left. The fault was {1 hers}.", ["Ida's"]],
    ["{1 Ida} left. We gave/VBD {2 {1 her} bread}.", []],
    ["{1 Ida} left. We were driving/VBG {2 {1 her} home}.", []],
    ["{1 Ida} left. We sold the car and {2 {1 her} home}.", ["Ida's"]],
    [
      "{1 Ida} left. {1 She}'s tired/JJ. {1 She}'s been/VBN ill. {1 She}'s finished/VBN.",
      ["Ida is", "Ida has"],
    ],
    ["{1 Tom} left. {1 He}'d gone/VBN. {1 He}'d stay/VB. {1 He}'d come/VB.", ["Tom had", "Tom would"]],
    ["{1 The boys/NNS} left. {1 They}'ve gone. We took {1 their} hats.", ["The boys have", "the boys'"]],
    ["{1 Two/CD men/NNS} left. We took {1 their} hats.", ["the two men's"]],
    ["{1 A dog} came in. {1 It} was wet.", ["The dog"]],
    ["{1 The dog} is {1 a pest}. {1 It} digs.", ["The dog"]],
    ["{1 Sedge} left. The rain soaked {1 him}.", ["Sedge"]],
    ["{1 The wicked/JJ Witch} left. It fell on {1 her}.", ["the Witch"]],
    ["{1 The ^Bank of England} met. We heard {1 it}.", ["the Bank of England"]],
    ["{1 The ^owner of the mill} left. {1 He} ran. We took {1 his} hat.", ["The owner of the mill"]],
    ["We met {1 {2 her} lawyer}. {1 He} smiled.", ["The lawyer"]],
    ["{1 The ^ills/NNS we suffer} grow. We name {1 them}.", ["the ills"]],
    ["{1 Mary} left. {1 Mary} ran. {1 Polly} came. {1 She} sat.", ["Polly"]],
    ["{1 Mary} left. {1 Mary} (or {1 Polly}) came. {1 She} sat.", ["Mary"]],
    ["{1 A doctor} came. {1 My father} sat. {1 He} ate.", []],
    ["{1 The ^man, who lost {1 his} hat}, left. {1 He} ran.", ["The man"]],
    ["{1 Norton} saw {1 the Norton Bridge} fall. {1 Norton} ran.\n\n{1 He} sat.", ["Norton"]],
    ["{1 Stone} met us. The Head of {1 Sales Stone} left.\n\n{1 She} sat.", ["Stone"]],
    ["When {1 she} woke, {1 Ida} sang.", ["Ida"]],
    ["{1 The council} met. {1 They} were split.", []],
    ["{1 Ida} left. We work on {1 her} own terms, doesn't {1 she}?", []],
  ])("%s", (marked, expected) => expect(replacements(marked)).toEqual(expected));
});

describe("these are left alone", () => {
  test.each([
    "{1 Thomas Sam} and {1 his} wife left.",
    "{1 Tom} said/VBD that {1 he} knew.",
    "{1 Tom} left. {1 He}'d come/VB for {1 his} coat.",
    "{1 Tom} left. {2 The guard} came. {1 He} sat. {1 He} slept.",
    "{1 Ida} fell. We saw {1 herself}.",
    "{1 Every guest} left. We took {1 their} hats.",
    "We met {1 {2 my} father}. {1 He} smiled.",
    '{1 Ida} left. "{1 She} never rests," said a clerk. "{1 I} do," said a voice.',
    "{1 The meeting} ended. {1 It} is raining.",
    "{1 The meeting} ended. {1 It} was nearly six o'clock.",
    "{1 The kite} broke. {1 It} is hard to fly. {1 It} seems that we lost. {1 It} was Tom who rang.",
    "{1 The kite} broke. We made {1 it} clear that we lost.",
  ])("%s", (marked) => expect(replacements(marked)).toEqual([]));

  test("a heading and a block quotation", () => {
    const marked = "{1 Ida} left.\n\n# {1 She} returns\n\n> {1 She} ran.\n\n{1 She} sat.";
    expect(rewritten(marked, { format: "markdown" }).text).toBe(
      "Ida left.\n\n# She returns\n\n> She ran.\n\nIda sat.",
    );
  });
});

test("a paragraph has a person's full name first, and a short one after", () => {
  expect(
    replacements("{1 Mr Panke} spoke. {1 Helmut Panke} left.\n\n{1 He} ran. {1 He} sat on {1 his} hat."),
  ).toEqual(["Helmut Panke", "Mr Panke"]);
  expect(replacements("{1 Thomas Sam} left. {1 He} ran. {1 He} sat.")).toEqual(["Thomas Sam", "Sam"]);
  expect(replacements("{1 Thomas Sam} met {2 Mary Sam}. {1 He} ran. {1 He} sat.")).toEqual([
    "Thomas Sam",
    "Thomas Sam",
  ]);
});

test("a doubtful name gives way to a sure description", () => {
  const marked = "{1 Tom} left. {1 The guard} ran. {1 He} sat.";
  const score = ({ sort }) => (sort === "description" ? 0.95 : 0.6);
  expect(rewritten(marked, { score }).edits).toMatchObject([{ replacement: "The guard", score: 0.95 }]);
  expect(replacements(marked, { score: () => 0.79 })).toEqual([]);
});

test("a note keeps every word, in a quotation too", () => {
  const marked =
    "{1 Ida Blom} met {2 Tom}. We gave {1 her} bread. \"{1 I}'m sure. Do {2 you} know? {1 She}'s here,\" said a voice.";
  expect(rewritten(marked, { style: "note" }).text).toBe(
    "Ida Blom met Tom. We gave her [Ida Blom] bread. \"I'm [Ida Blom] sure. Do you [Tom] know? She's [Ida Blom] here,\" said a voice.",
  );
});

test("a clause follows its pronoun as a note, if it is sure enough", () => {
  const document = worded("Projects run late. We try to avoid this.");
  const anaphors = [{ start: 8, end: 9, antecedents: [{ start: 0, end: 3, score: 0.7 }] }];
  const noted = (threshold) =>
    applied(document, noteClauses(document, anaphors, { style: "replace", threshold })).text;
  expect(noted(0.6)).toBe("Projects run late. We try to avoid this [projects run late].");
  expect(noted(0.8)).toBe(document.text);
});
