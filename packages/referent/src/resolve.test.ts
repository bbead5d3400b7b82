import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { resolve } from "./index.ts";

const NEWS = "The council closed the library last week. This angered many parents.";
const GUESSES = { threshold: 0 };
const ALL = { ...GUESSES, limit: Number.POSITIVE_INFINITY };
const at = (text: string, words: string) => {
  const start = text.lastIndexOf(words);
  return { start, end: start + words.length };
};

test("an anaphor is found, and the clause before it ranks high", async () => {
  const { anaphors } = await resolve(NEWS);
  expect(anaphors).toMatchObject([{ text: "This", ...at(NEWS, "This") }]);
  expect(anaphors[0].antecedents.slice(0, 2).map(({ text }) => text)).toContain(
    "The council closed the library last week",
  );
});

test("a clause is offered without what hangs on its ends", async () => {
  const text = "After the storm, the council closed the bridge, although it was sound. This angered drivers.";
  const { anaphors } = await resolve(text, { ...ALL, anaphor: at(text, "This") });
  const clause = "the council closed the bridge";
  expect(anaphors[0].antecedents).toContainEqual(
    expect.objectContaining({ text: clause, ...at(text, clause) }),
  );
});

test("scores are falling chances, of spans that differ by more than a word", async () => {
  const [{ antecedents, none }] = (await resolve(NEWS, ALL)).anaphors;
  const scores = antecedents.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(scores[0]).toBeLessThan(1 - none);
  const spellings = antecedents.map(({ text }) => text);
  expect(spellings.filter((text) => /^(the )?library$/.test(text))).toHaveLength(1);
  expect(spellings.filter((text) => text.includes("."))).toEqual([]);
  expect(new Set(spellings).size).toBe(spellings.length);
});

test("a threshold cuts the list, and may leave an anaphor with none", async () => {
  const [{ antecedents }] = (await resolve(NEWS, GUESSES)).anaphors;
  const kept = async (threshold: number) => (await resolve(NEWS, { threshold })).anaphors[0].antecedents;
  expect(await kept(antecedents[1].score)).toEqual(antecedents.slice(0, 2));
  expect(await kept(undefined)).toEqual(antecedents.slice(0, 1));
  expect(await kept(1)).toEqual([]);
});

test("a named span gives what finding it does, and is widened to whole words", async () => {
  const { start } = at(NEWS, "This");
  expect(await resolve(NEWS, { anaphor: { start: start + 1, end: start + 2 } })).toEqual(await resolve(NEWS));
  expect((await resolve(NEWS, { anaphor: { start: 0, end: 3 } })).anaphors).toEqual([
    { text: "The", start: 0, end: 3, kind: "none", none: 1, antecedents: [] },
  ]);
});

test.each([
  [{ start: 60, end: 99 }, "ends after the text"],
  [{ start: 3, end: 4 }, "covers no word"],
  [{ start: 2, end: 1 }, "covers no word"],
  [at(NEWS, "week. This"), "runs into another sentence"],
])("the span %j is refused", async (anaphor, cause) => {
  await expect(resolve(NEWS, { anaphor })).rejects.toThrow(new RegExp(`${cause}.*ANAPHOR_INVALID`));
});

test("far-away text changes no antecedent's share, wherever the batches fall", async () => {
  const near = `${"We walked home. ".repeat(5)}${NEWS}`;
  // Coreference reads further back. This model's links have no say in which clause is meant.
  const coref = fileURLToPath(new URL("node/fixtures/coref-1", import.meta.url));
  async function shares(text: string) {
    const [{ antecedents }] = (await resolve(text, { ...GUESSES, coref })).anaphors;
    return antecedents.map((one) => [one.text, text.length - one.start, one.score / antecedents[0].score]);
  }
  const alone = await shares(near);
  expect(alone).toHaveLength(4);
  // The anaphor's sentence opens the second batch, so its window lies in the first.
  expect(await shares(`${"Dogs bark loudly. ".repeat(243)}${near}`)).toEqual(
    alone.map(([text, place, share]) => [text, place, expect.closeTo(share, 4)]),
  );
});

test("an anaphor after a 2,000-word sentence is resolved", async () => {
  const text = `${"the council closed the library, and ".repeat(333)}we left. This angered many parents.`;
  const [{ antecedents }] = (await resolve(text, { ...GUESSES, anaphor: at(text, "This") })).anaphors;
  expect(antecedents).toHaveLength(4);
});

test.each([
  ["The state cut the bus budget. Riders protested against this.", "The state cut the bus budget"],
  ["The survey reached only managers. This is a serious flaw.", "The survey reached only managers"],
])("a plain anaphor is found in %j", async (text, clause) => {
  const { anaphors } = await resolve(text);
  expect(anaphors.map(({ antecedents }) => antecedents[0].text)).toEqual([clause]);
});

test('an "it" that is a noun, or nothing, is left alone, and says so when it is named', async () => {
  const [car, rain] = ["I bought a car. It was red.", "We stayed in. It is raining."];
  expect(await resolve([car, rain])).toEqual([{ anaphors: [] }, { anaphors: [] }]);
  const named = async (text: string) => (await resolve(text, { anaphor: at(text, "It") })).anaphors[0];
  expect((await named(car)).kind).toBe("noun");
  expect((await named(rain)).none).toBeGreaterThan((await named(car)).none);
});

test('`all` lists every bare "this", and no other', async () => {
  const text = "This is my dog. Look at this cat. Prices rose. This angered us.";
  const { anaphors } = await resolve(text, { all: true });
  expect(anaphors).toMatchObject([
    { start: 0, kind: "none", antecedents: [] },
    { ...at(text, "This"), kind: "clause" },
  ]);
});

test("by sentence, the antecedents are whole sentences that share the chance of the phrases", async () => {
  const [{ antecedents }] = (await resolve(`It was May. ${NEWS}`, { ...ALL, unit: "sentence" })).anaphors;
  const [{ antecedents: phrases, none }] = (await resolve(`It was May. ${NEWS}`)).anaphors;
  expect(antecedents.map(({ text }) => text)).toEqual([
    "The council closed the library last week.",
    "It was May.",
  ]);
  expect(antecedents[0].score).toBeGreaterThan(phrases[0].score);
  expect(antecedents[0].score + antecedents[1].score).toBeLessThan(1 - none);
});
