// Who is who, by the pretrained models. Each line of the fixture is a model-written story that a release got wrong.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entities, speakers } from "./index.ts";

const REPORTED = readFileSync(new URL("fixtures/failing-casts.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(REPORTED.filter(({ check }) => check.speakers))("$kind", async ({ input, check }) => {
  const { quotes, characters } = await speakers(input);
  const bearerOf = (name) => characters.find((one) => [one.name, ...one.aliases].includes(name))?.id ?? name;
  expect(quotes.map(({ character }) => character)).toEqual(check.speakers.map(bearerOf));
  expect(new Set(check.speakers.map(bearerOf)).size).toBe(new Set(check.speakers).size);
});

test.each(REPORTED.filter(({ check }) => check.apart))("$kind", async ({ input, check }) => {
  const found = (await entities(input)).entities;
  const mentions = found.flatMap(({ id, mentions }) => mentions.map((mention) => ({ ...mention, id })));
  const [one, other] = check.apart.map(([word, occurrence]) => {
    const { index } = [...input.matchAll(new RegExp(`\\b${word}\\b`, "g"))][occurrence];
    const holders = mentions.filter(({ start, end }) => start <= index && index < end);
    return holders.sort((a, b) => a.text.length - b.text.length)[0].id;
  });
  expect(one).not.toBe(other);
});

test.each([
  ["Elizabeth = Lizzy = Miss Elizabeth Bennet", "Mr. Bennet", "Mrs. Bennet"],
  ["Miss Darcy = Georgiana Darcy", "Mr. Darcy = Darcy"],
  ["Lady Lucas", "Sir William = Sir William Lucas"],
  ["John Dashwood = Mr. John Dashwood", "Mrs. John Dashwood"],
  ["Dr. Okafor = Ngozi Okafor = Okafor = Doctor Okafor"],
  ["Ann Lee", "Tom Lee = Thomas Lee"],
  ["Omar Aziz", "Omar Aziz Jr."],
  ["Miss Ware = Miss Edith Ware", "Colonel Ware"],
  ["Gussie Holt = Gustave Holt", "Gussie Lane"],
])("the names of %s", async (...people) => {
  const names = people.flatMap((person) => person.split(" = "));
  const text = names.map((name) => `In the end, ${name} walked home.`).join("\n\n");
  const found = (await entities(text)).entities.map(({ mentions }) =>
    mentions.map((one) => one.text).join(" = "),
  );
  expect(found).toEqual(expect.arrayContaining(people));
});
