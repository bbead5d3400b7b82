import { finish } from "@referent/text";
import { describe, expect, test } from "vitest";
import { audiobookOf } from "../index.ts";
import { LATER, sceneOf, scriptFor, talk } from "../story.fixture.ts";

const [male, female] = [{ gender: "male" }, { gender: "female" }];
const by = (field, { characters }) => Object.fromEntries(characters.map((one) => [one.name, one[field]]));

test("the sheet counts words, finds the first chapter, and shows the surest line of each third", () => {
  const lines = [0.4, 0.9, 0.9, 0.4, 0.4, 0.9].map((score, i) => ["Ann", score, `I can't say—line ${i}.`]);
  const script = scriptFor(["# One", ["Tom"], "# Two", ...lines]);
  expect(script.characters[0]).toMatchObject({
    name: "Ann",
    lines: 6,
    words: 30,
    firstChapter: "Two",
    samples: [1, 2, 5].map((i) => `"I can't say—line ${i}."`),
  });
});

describe("voices", () => {
  const men = { Tom: male, Bob: male, Sam: male, Ned: male, Ann: female };

  test("are shared only by those who never talk together, and not with narration", () => {
    const lines = [
      ...talk("Tom", "Bob"),
      ...talk("Tom", "Sam"),
      ...talk("Bob", "Ned"),
      ...talk("Ann", "Ned"),
    ];
    const script = scriptFor(lines, men, { voices: 2 });
    expect(by("voice", script)).toEqual({
      Tom: "male-1",
      Bob: "male-2",
      Sam: "male-2",
      Ned: "male-1",
      Ann: "female-2",
    });
    expect(script.narration.voice).toBe("female-1");
  });

  test("that the caller gives are kept, and others keep clear of them", () => {
    const people = { Tom: male, Bob: { ...male, voice: "male-1" } };
    const script = scriptFor(talk("Tom", "Bob"), people, { narration: { voice: "male-2" } });
    expect([by("voice", script), script.narration.voice]).toEqual([
      { Tom: "male-3", Bob: "male-1" },
      "male-2",
    ]);
  });

  test("are the same for a narrator in and out of quotes", () => {
    const script = scriptFor(talk("Tom", "Bob"), { Tom: male, Bob: { ...male, kind: "narrator" } });
    expect([by("voice", script), script.narration.voice]).toEqual([
      { Tom: "male-2", Bob: "male-1" },
      "male-1",
    ]);
  });
});

describe("who may be one person", () => {
  const hints = (lines, people = {}) =>
    scriptFor(lines, people).characters.flatMap(({ name, maybe }) =>
      maybe.map((one) => `${name}, ${one.name}: ${one.reasons}`),
    );

  test("a pet name, unless the two talk to each other", () => {
    expect(hints([...talk("Elizabeth", "Tom"), ...talk("Lizzy", "Tom")])).toEqual([
      "Lizzy, Elizabeth: “Lizzy” and “Elizabeth” are a name and its pet form",
    ]);
    expect(hints(talk("Elizabeth", "Lizzy"))).toEqual([]);
  });

  test("not those whose titles or genders differ", () => {
    expect(hints([...talk("Mrs. Lee", "Tom"), ...talk("Miss Lee", "Tom")])).toEqual([]);
    expect(
      hints([...talk("Dr. Lee", "Tom"), ...talk("Ann Lee", "Tom")], { "Dr. Lee": male, "Ann Lee": female }),
    ).toEqual([]);
  });

  test("a description that takes somebody's side of a conversation", () => {
    expect(hints([["Tom"], ["Ann"], ["Tom"], ["Ann"], ["the boy"], ["Ann"]])).toEqual([
      "the boy, Tom: they take the same side of a conversation once",
    ]);
  });
});

describe("doubts", () => {
  test("the middle of a doubtful conversation comes before a lone line that is less sure", () => {
    const run = [0, 1, 2, 3, 4].map((i) => [i % 2 ? "Ann" : "Tom", 0.6, `Turn ${i}.`]);
    const { doubts } = scriptFor([["Ann", 0.3, "Alone."], ["Tom", 0.99], ...LATER, ...run]);
    expect(doubts.slice(0, 2).map(({ text }) => text)).toEqual(['"Turn 2."', '"Alone."']);
    expect(doubts).toHaveLength(6);
  });

  test("a line without a speaker is one, until a correction gives it to nobody", () => {
    const scene = sceneOf([["Ann"], [null, 0, "Who?"]]);
    expect(finish(audiobookOf(scene)).doubts).toMatchObject([{ text: '"Who?"', start: 13, speaker: null }]);
    scene.cast.quotes[1].nobody = true;
    expect(finish(audiobookOf(scene)).doubts).toEqual([]);
  });
});
