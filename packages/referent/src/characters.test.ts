import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { characters, script, speakers } from "./index.ts";
import { readCast, writeCast } from "./node.ts";

// Model-written.
const STORY = `# One

Ann lit her lamp. She was tired. Tom followed Ann into the kitchen.

"Is Mrs. Reed asleep, Tom?" asked Ann.

"Yes, Ann," said Tom.

# Two

Mrs. Reed did not sleep. She opened her books. The neighbours sang.`;

const found = characters(STORY, { format: "markdown" });
const words = (tallies) => tallies.map(({ word }) => word);

test("a profile says where somebody is, and what they say, do, undergo, have and are", async () => {
  const [ann, , reed] = (await found).characters;
  expect(ann).toMatchObject({
    name: "Ann",
    gender: "female",
    lines: 1,
    words: 5,
    mentions: 6,
    chapters: [6, 0],
  });
  expect([ann.actions, ann.undergoes, ann.possessions, ann.attributes].map(words)).toEqual([
    ["light", "ask"],
    ["follow"],
    ["lamp"],
    ["tired"],
  ]);
  expect(reed).toMatchObject({ name: "Mrs. Reed", lines: 0, chapters: [1, 3] });
  expect([words(reed.actions), words(reed.possessions)]).toEqual([["not sleep", "open"], ["book"]]);
  const [{ start, end, mention }] = reed.actions[1].uses;
  expect([STORY.slice(start, end), STORY.slice(mention, end)]).toEqual(["opened", "She opened"]);
});

test("to be talked about is not to appear", async () => {
  expect((await found).edges).toEqual([
    { kind: "speaks", source: 0, target: 1, weight: 1 },
    { kind: "speaks", source: 1, target: 0, weight: 1 },
    { kind: "appears", source: 0, target: 1, weight: 3 },
  ]);
});

test("`all` adds groups, and the characters of any result serve as a cast", async () => {
  const all = (await characters(STORY, { format: "markdown", all: true })).characters;
  expect(all.slice((await found).characters.length)).toMatchObject([
    { name: "The neighbours", kind: "passing" },
  ]);
  for (const cast of [[...all, all.at(-1)], (await script(STORY, { cast: all })).characters]) {
    const result = await speakers(STORY, { cast });
    expect(result.characters.map(({ name }) => name)).toEqual(["Ann", "Tom", "Mrs. Reed"]);
  }
});

test("voices last through a cast file", async () => {
  const [file, narration] = [join(scratch(), "cast.yaml"), { voice: "Amy" }];
  const result = await speakers(STORY, { cast: [{ name: "Tom", voice: "Brian" }] });
  await writeCast(file, { cast: result.characters, narration });
  const scripted = await script(STORY, await readCast(file));
  expect([scripted.narration, ...scripted.characters.map(({ voice }) => voice)]).toEqual([
    narration,
    "female-1",
    "Brian",
  ]);
});

test("an empty text has no characters", async () => {
  expect(await characters("")).toEqual({ characters: [], edges: [], chapters: [] });
});
