import { expect, test } from "vitest";
import { cloze, prepare, tinyReader } from "../examples.fixture.ts";
import { EMBEDDED, SCALARS } from "./features.ts";
import { entityTargets } from "./losses.ts";

const story = cloze("Ann* saw Bob* . `` go to Cy* '' Bob* said . then Ann* saw ann go to", "Cy", {
  quotes: [[4, 9, 9]],
});

async function inputOf(example, config = tinyReader()) {
  const { set } = await prepare(config, [example]);
  const [input] = set.batch(Int32Array.of(0)).inputs;
  return {
    input,
    words: [...input.ids].map((id) => set.vocabularies.words[id]),
    embedded: (name) => [...input.features[EMBEDDED.findIndex((one) => one.name === name)]],
    scalar: (name) => [...input.scalars].filter((_, k) => SCALARS[k % SCALARS.length].name === name),
  };
}

const where = (values) => [...values.keys()].filter((i) => values[i] !== 0);

test("a word tagged PERSON anywhere is a placeholder everywhere, numbered by first appearance", async () => {
  const { words } = await inputOf(story);
  expect([0, 2, 7, 9, 13, 15].map((i) => words[i])).toEqual([1, 2, 3, 2, 1, 1].map((n) => `<Name ${n}>`));
});

test("the blank is never a name", async () => {
  const { input } = await inputOf(cloze("Ann* met ___* today", "Ann"));
  expect(input.persons).toEqual([0]);
  expect(input.choices).toEqual([0, 1, 3]);
});

test("frequency is count over length, and 0 for stop words and punctuation", async () => {
  const frequency = (await inputOf(story)).scalar("frequency");
  expect(frequency[0]).toBeCloseTo(3 / 18);
  expect([frequency[3], frequency[6]]).toEqual([0, 0]);
});

test("match counts up to three words beside the blank, on either side", async () => {
  expect((await inputOf(story)).scalar("match")[7]).toBe(1);
  const { scalar } = await inputOf(cloze("cat ran far off now . ___ ran far off now", "cat"));
  expect(scalar("match")).toEqual([1.5, ...Array(10).fill(0)]);
});

test("the entity scalars", async () => {
  const { scalar } = await inputOf(cloze("Ann* Ann* Bob* . Cy* met Cy* and", "Bob"));
  expect(where(scalar("amongLastThree"))).toEqual([2, 4, 6]);
  expect(where(scalar("inLastSentence"))).toEqual([4, 6]);
  expect(where(scalar("sameAsPrevious"))).toEqual([1, 6]);
  expect(where(scalar("sameAsNext"))).toEqual([0, 4]);
});

test("sentence, quote and speaker", async () => {
  const { embedded } = await inputOf(story);
  expect(embedded("sentence").join("")).toBe("000011111111222222");
  expect(embedded("quote").join("")).toBe("000011111000000000");
  // After "none" and the five pronouns, Bob is the second name.
  expect(embedded("speaker").join("")).toBe("000077777000000000");
});

test.each([
  ["standard", 1, 2],
  ["entity", 1, 4],
  ["discourse", 1, 0],
  ["speaker", 2, 0],
  ["proximity", 4, 0],
])("the %s group switches on alone", async (group, embedded, scalars) => {
  const { input } = await inputOf(story, tinyReader({ features: { [group]: true } }));
  expect([input.features.length, input.scalars.length / input.ids.length]).toEqual([embedded, scalars]);
});

test("entity targets keep to entityTypes and entityTokens", async () => {
  const { input } = await inputOf(story);
  const targets = (config) =>
    entityTargets(input, tinyReader(config)).map(({ position, rank }) => `${position}:${rank}`);
  expect(targets({ entityLoss: "repeat" })).toEqual(["9:1", "13:0"]);
  expect(targets({ entityLoss: "repeat", entityTypes: 1 })).toEqual(["13:0"]);
  expect(targets({ entityLoss: "order", entityTypes: 2, entityTokens: 3 })).toEqual(["0:0", "2:1", "9:1"]);
});
