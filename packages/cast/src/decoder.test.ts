// Links are given here, so these test what is made of them, whatever a model would say.
import { cleanTextOf, finish } from "@referent/text";
import { expect, test, vi } from "vitest";
import { createDecoder } from "./decoder.ts";
import { readStory } from "./mentions/read-story.ts";
import { PLAIN_SCORERS, storyOf } from "./story.fixture.ts";

function castOf(marked, links, guidance) {
  const story = storyOf(marked, links);
  const { entities, quotes } = finish(createDecoder(story, story.links, PLAIN_SCORERS)(guidance));
  return {
    entities,
    words: entities.map(({ mentions }) => mentions.map((one) => cleanTextOf(story, one)).join(", ")),
    speakers: quotes.map(({ speaker }) => entities[speaker]?.name ?? null),
  };
}

test.each([
  ['"Go," said [Ann].', "Ann"],
  ['"Go," the porter said to [Ann].', "the porter"],
  ['"Go," said [Ann]\'s porter.', "Ann's porter"],
  ['"Go," was [Ann]\'s reply.', "Ann"],
  ['"Go," said [Ann]\'s low voice.', "Ann"],
  ['"Go," [Ann Lee], 42, said.', "Ann Lee"],
  ['[Ann] turned to [Tom] and said:\n\n"Go."', "Ann"],
  ['[Ann] said, "Go!" [Tom] laughed.', "Ann"],
  ['"Go," said the Mock Turtle.', "Mock Turtle"],
  ['"Go," [Ann] heard [Tom] say.', "Tom"],
  ['"Go," said the voice of [Tom].', "Tom"],
  ['"Go," said the man with the porter.', "the man with the porter"],
  ['"Go." [Tom] nodded.', undefined],
])("the tag of %j names %s", (marked, subject) => {
  const story = storyOf(marked);
  expect(finish(readStory(story, story.links)).tagged[0]?.text).toBe(subject);
});

test.each([
  [
    "links count in all, and not only the best",
    "[Omar] met [Tom]. [He] sat, and [he] read.",
    { 2: { 0: 1 }, 3: { 0: 0.3, 1: 0.4, 2: 0.3 } },
    ["Omar, He, he", "Tom"],
  ],
  [
    "names need no link",
    "[Miss Elizabeth Bennet] sang. So [Lizzy] left.",
    {},
    ["Miss Elizabeth Bennet, Lizzy"],
  ],
  [
    "a wife is not her husband",
    "Then [Mr. Bennet] met [Mrs. Bennet].",
    { 1: { 0: 0.9 } },
    ["Mr. Bennet", "Mrs. Bennet"],
  ],
  ["two given names are two relatives", "Then [Ann Lee] met [Ida Lee].", {}, ["Ann Lee", "Ida Lee"]],
  ["a number makes another king", "Then [Lord Henry] read of [Henry II].", {}, ["Lord Henry", "Henry II"]],
  [
    "two names are not joined by way of a pronoun",
    "Then [Omar] said [he] saw [Tom].",
    { 1: { 0: 1 }, 2: { 1: 0.9 } },
    ["Omar, he", "Tom"],
  ],
  [
    "she passes over a he",
    "[The cook] met [the clerk]. [He] said [he] knew [her].",
    { 2: { 0: 1 }, 3: { 2: 1 }, 4: { 3: 0.6, 1: 0.4 } },
    ["The cook, He, he", "the clerk, her"],
  ],
  [
    "a phrase is not its possessor",
    "[Ann] scolded [[her] pupil].",
    { 1: { 0: 1 }, 2: { 1: 0.9 } },
    ["Ann, her", "her pupil"],
  ],
  [
    "an object is not its subject",
    "[Omar] sat. [Tom] saw [him].",
    { 2: { 1: 0.6, 0: 0.4 } },
    ["Omar, him", "Tom"],
  ],
  [
    "a name takes over the description that led to it",
    "[A girl] sang. It was [Ann].",
    { 1: { 0: 0.8 } },
    ["A girl, Ann"],
  ],
  [
    "I speaks and you is spoken to",
    '"[I] am cold," said [Ann].\n\n[Tom] said, "[I] told [you] so."',
    { 3: { 0: 0.9 }, 4: { 3: 1 } },
    ["I, Ann, you", "Tom, I"],
  ],
  ["a quoted he is not the speaker", '[Tom] said, "[He] left."', { 1: { 0: 0.9 } }, ["Tom", "He"]],
  [
    "a tag's she is no man",
    '[Ann] met [Tom]. "[I] won," [she] said.',
    { 3: { 1: 0.9 } },
    ["Ann, I, she", "Tom"],
  ],
  ["the narrator is never he", "[I] sat. [He] stood.", { 1: { 0: 0.9 } }, ["I", "He"]],
  ["a you with no addressee is no entity", '"[You] won, [my dear]," said [Ann].', {}, ["my, Ann"]],
  [
    "a capital that only comes first is no part of a name",
    "[Recovering Ann] sat. [Ann] was recovering.",
    {},
    ["Recovering Ann, Ann"],
  ],
])("%s", (_, marked, links, words) => {
  expect(castOf(marked, links).words).toEqual(words);
});

test("a heading makes no character", () => {
  const { entities } = castOf("CHAPTER I. [Black Dog]\n\nRain fell on [Ann].");
  expect(entities.filter(({ kind }) => kind === "named").map(({ name }) => name)).toEqual(["Ann"]);
});

test("a character is shown by the name that the narration uses", () => {
  const text = '[Squire John Hale] sat. "[John]! [John]! [John]!" [Squire Hale] slept. [Squire Hale] woke.';
  expect(castOf(text).entities[0]).toMatchObject({ name: "Squire Hale", gender: "male" });
});

test("the caller's cast splits and joins names", () => {
  const cast = [{ name: "Tom", aliases: ["the porter"] }, { name: "Tom Lee" }];
  const text = '"A," said [Tom Lee]. "B," said [Tom]. "C," said the porter.';
  expect(castOf(text, {}, { cast }).speakers).toEqual(["Tom Lee", "Tom", "Tom"]);
});

test("a fixed mention takes those that lean on it along", () => {
  const [text, links] = ["[Omar] met [Tom]. [He] sat, and [he] read.", { 2: { 0: 1 }, 3: { 2: 1 } }];
  const fixedTo = (character) => castOf(text, links, { fixed: [{ start: 14, character }] }).words;
  expect(fixedTo("Tom")).toEqual(["Omar", "Tom, He, he"]);
  expect(fixedTo(null)).toEqual(["Omar", "Tom", "He, he"]);
});

test('to fix an "I" is to fix its quote, and the later of two corrections stands', () => {
  const text = '"[I] won," said [Ann]. [Tom] sat.';
  const fixed = [{ start: 1, character: "Tom" }];
  expect(castOf(text, {}, { fixed }).speakers).toEqual(["Tom"]);
  expect(castOf(text, {}, { fixed: [...fixed, { start: 3, speaker: "Ann" }] }).words).toEqual([
    "I, Ann",
    "Tom",
  ]);
});

test("a labelled quote is its label's", () => {
  const story = storyOf('"[I] asked [Tom]."');
  story.quotes[0].label = "Priya Shah";
  const { entities, quotes } = finish(createDecoder(story, story.links, PLAIN_SCORERS)());
  expect(quotes[0].score).toBe(1);
  expect(entities[quotes[0].speaker]).toMatchObject({ name: "Priya Shah", mentions: [{ kind: "i" }] });
});

test("a tag at the end of a long tale is not its teller's", () => {
  const tagAfter = (words) => {
    const story = storyOf(`"${"We went on. ".repeat(words / 4)}\n\n"Go," said [Ann].`);
    return finish(readStory(story, story.links)).tagged.map((tag) => tag?.text);
  };
  expect([tagAfter(40), tagAfter(400)]).toEqual([["Ann"], [undefined]]);
});

test.each([
  ["[Mrs. Lynde] met [Tom]. [Mrs. Lynde] sat. [Mrs. Rachel] sat. [Mrs. Rachel Lynde] sat.", "Mrs. Lynde", 4],
  ["[Sir John] sat. [Sir John] sat. [John Lee] sat. [John Lee] sat. [Sir John Vane] sat.", "Sir John", 3],
  [
    "[Mr. van der Berg] sat. [Mr. van der Berg] sat. [Henry] sat. [Henry van der Berg] sat.",
    "Mr. van der Berg",
    4,
  ],
])("in %j, %s has %i mentions", (marked, name, count) => {
  expect(castOf(marked).entities.find((one) => one.name === name).mentions).toHaveLength(count);
});

test("a title with its domain is one name, and the domain is still a mention", () => {
  const story = storyOf("The [Duchess] of [Harley] met the [Duchess] of [Monmouth].");
  expect(finish(readStory(story, story.links)).mentions.map(({ text }) => text)).toEqual([
    "Duchess of Harley",
    "Harley",
    "Duchess of Monmouth",
    "Monmouth",
  ]);
});

test("the I of a numbered part is nobody", () => {
  const story = storyOf("It is in Part [I], and for the most part [I] agree.");
  expect(finish(readStory(story, story.links)).mentions.map(({ head }) => head)).toEqual([11]);
});

test("a fixed quote does not settle the cast again", () => {
  const story = storyOf('"Go," said [Ann Lee]. [Ann] met [Tom].');
  const names = vi.fn(PLAIN_SCORERS.names);
  const decode = createDecoder(story, story.links, { ...PLAIN_SCORERS, names });
  finish(decode({ correctable: true }));
  finish(decode({ correctable: true, fixed: [{ start: 1, speaker: "Tom" }] }));
  expect(names).toHaveBeenCalledTimes(1);
});

test("links that are given weight can overrule the scorer", () => {
  const story = storyOf("[Omar] met [Tom]. [He] sat.", { 2: { 0: 0.9, 1: 0.1 } });
  const references = ({ options }) => [...options.map(({ person }) => (person.id === 1 ? 0.6 : 0.4)), 0];
  const sitterWith = (linkWeight) =>
    finish(createDecoder(story, story.links, { ...PLAIN_SCORERS, references, linkWeight })()).entities.find(
      ({ mentions }) => mentions.length > 1,
    ).name;
  expect([0, 1].map(sitterWith)).toEqual(["Tom", "Omar"]);
});

test("a description that was in use long before somebody enters is theirs only from then on", () => {
  const early = '"Rum," said [the captain].\n\n'.repeat(3);
  const text = `${early}${"Rain fell. ".repeat(400)}\n\n[Captain Hale] came.\n\n"Sail," said [the captain].`;
  expect(castOf(text).speakers).toEqual(["the captain", "the captain", "the captain", "Captain Hale"]);
});

test("they are not one man", () => {
  expect(castOf("Then [Mr. Hale] sat. [They] left.", { 1: { 0: 0.9 } }).words).toEqual(["Mr. Hale", "They"]);
});

test("on request, a mention keeps its rivals, and one that is nobody's can still be found", () => {
  const story = storyOf("[Omar] met [Tom]. [He] sat. [She] left.", { 2: { 0: 0.6, 1: 0.4 } });
  const decode = createDecoder(story, story.links, PLAIN_SCORERS);
  expect(finish(decode()).entities[0].mentions[1]).not.toHaveProperty("rivals");
  const { entities } = finish(decode({ rivals: true }));
  const { score, rivals } = entities[0].mentions[1];
  expect(rivals.map(({ entity }) => entities[entity].name)).toEqual(["Tom"]);
  expect(rivals[0].score / score).toBeCloseTo(0.4 / 0.6);

  const asked = storyOf('"Are [you] there?"');
  const { strays } = finish(createDecoder(asked, asked.links, PLAIN_SCORERS)({ rivals: true }));
  expect(strays.map((one) => cleanTextOf(asked, one))).toEqual(["you"]);
});
