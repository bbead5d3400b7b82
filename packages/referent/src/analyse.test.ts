import { expect, test } from "vitest";
import { analyse, entities, resolve, rewrite, script, speakers, text } from "./index.ts";

const STORY = `CHAPTER I

The council closed the library. This angered Ann Lee. She wrote to Tom.

"Will you help?" asked Ann.

CHAPTER II

"I will," said Tom.`;

test("gives what the separate calls give", async () => {
  const { characters, ...found } = await analyse(STORY, { script: true, edits: true });
  const spoken = await speakers(STORY);
  expect(found).toEqual({
    chapters: (await text(STORY)).chapters,
    ...(await entities(STORY)),
    ...(await resolve(STORY)),
    quotes: spoken.quotes,
    script: (await script(STORY)).chapters,
    edits: (await rewrite(STORY)).edits,
  });
  expect([found.chapters.length, found.anaphors.length, found.edits.length]).toEqual([2, 1, 1]);
  expect(characters.map(({ entities: _, ...character }) => character)).toEqual(spoken.characters);
  const mentions = characters.map((one) =>
    one.entities.flatMap((id) => found.entities[id].mentions.map((mention) => mention.text)),
  );
  expect(mentions).toEqual([
    expect.arrayContaining(["Ann Lee", "She", "Ann"]),
    expect.arrayContaining(["Tom", "I"]),
  ]);
});

test("takes its own characters back as a cast, with fixed quotes", async () => {
  const { characters, quotes } = await analyse(STORY);
  const corrected = await analyse(STORY, {
    cast: characters,
    fixed: [{ start: quotes[0].start, speaker: "Tom" }],
  });
  expect(corrected.quotes[0]).toMatchObject({ speaker: "Tom", score: 1 });
});

test("can leave out the anaphors", async () => {
  expect(await analyse(STORY, { anaphors: false })).toEqual({ ...(await analyse(STORY)), anaphors: [] });
});

test("empty text gives empty lists", async () => {
  expect(await analyse("")).toEqual({ chapters: [], entities: [], quotes: [], characters: [], anaphors: [] });
});
