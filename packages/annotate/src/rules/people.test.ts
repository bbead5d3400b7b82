import { expect, test } from "vitest";
import { annotatorFor } from "../index.ts";
import { passage, people } from "./passages.fixture.ts";

const lambada = await annotatorFor("lambada");
const cbt = await annotatorFor("cbt");

test.each([
  ["known and unseen names", "elizabeth smiled at vorlandra .", "elizabeth vorlandra"],
  ["an unseen noun", "she dropped the glimflask on the floor .", ""],
  ["ordinary words", "the hunter rose , and i will mark his grace .", ""],
  ["the same words as names", "`` i will go , '' will said . grace nodded .", "will grace"],
  ["a cue elsewhere in the passage", "he looked at hunter . hunter shrugged .", "hunter hunter"],
  ["any word in a speech tag", "`` no , '' pebble said .", "pebble"],
  ["no adverb in a speech tag", "he turned and , `` no , '' said softly .", ""],
  ["no kin, title or place", "mom said that mr. thompson lived in london .", "thompson"],
  ["a stray capital", "Émile left . he ran . then elizabeth smiled .", "Émile elizabeth"],
  ["capitals", "Then Rose saw a rose in London on Monday .", "Rose"],
  ["a forced capital", "Suddenly Tom ran . Slowly , Vorlandra sat .", "Tom Vorlandra"],
  ["a name and its verb", "I met Will . Will ran . Will you stay ?", "Will Will"],
  ["a longer name", "Then Captain Jack Sprat saw the Green Hills .", "Jack Sprat"],
  ["all capitals", "THEN ELIZABETH SMILED .", "ELIZABETH"],
])("lambada: %s", (_, text, expected) => {
  const input = passage(text);
  expect(people(input, lambada.annotate(input)).join(" ")).toBe(expected);
});

test.each([
  ["the first token of a name", "Then Jack Sprat met Mrs. Mary Jones .", "Jack Mary"],
  ["an animate noun after the", "The fox saw a hen by the door of the King .", "fox King"],
  ["a name rather than its title", "Then the Princess Helena wept .", "Helena"],
  ["lower case", "`` go , '' said the miller to elizabeth .", "miller elizabeth"],
])("cbt: %s", (_, text, expected) => {
  const input = passage(text);
  expect(people(input, cbt.annotate(input)).join(" ")).toBe(expected);
});
