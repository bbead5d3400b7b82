// Links are given here, so these test what is made of them, whatever a model would say.
import { cleanTextOf, finish, readDocument, spanIndexAt } from "@referent/text";
import { expect, test } from "vitest";
import { parseConfig } from "../registry.ts";
import { documentOf } from "./documents.fixture.ts";
import { findEntities } from "./entities.ts";
import { emptyTally, toMention } from "./mention.ts";
import { CLASSES } from "./mention-scorer.ts";
import { guessSpeakers } from "./speaker-rule.ts";

const CONFIG = parseConfig({ task: "coref" });

/** Each `[words]n` is a person. `links[n]` holds the chances that mention n refers to earlier ones. */
function entitiesOf(marked, links = {}) {
  const example = documentOf("", marked);
  const document = readDocument(example.text);
  const tally = emptyTally();
  const mentions = example.entities.map(({ mentions: [{ start, end }] }) => {
    const span = {
      start: spanIndexAt(document.tokens, start),
      end: spanIndexAt(document.tokens, end - 1) + 1,
    };
    const candidate = {
      head: span.end - 1,
      within: document.sentences[spanIndexAt(document.sentences, span.start)],
      classes: Float32Array.from(CLASSES, (name) => Number(name === "person")),
      agreements: new Float32Array(4),
      isClause: false,
    };
    return toMention(document, candidate, span, tally);
  });
  guessSpeakers(document, mentions);
  const linksOf = (i) =>
    Object.entries(links[i] ?? {}).map(([j, probability]) => ({ antecedent: mentions[j], probability }));
  const linked = new Map(mentions.map((mention, i) => [mention, linksOf(i)]));
  return finish(findEntities(document, linked, CONFIG)).map(({ name, gender, mentions: own }) => ({
    name: cleanTextOf(document, name),
    gender,
    words: own.map((mention) => cleanTextOf(document, mention)).join(", "),
    scores: own.map(({ score }) => Number(score.toFixed(2))),
  }));
}

const wordsOf = (...given) => entitiesOf(...given).map(({ words }) => words);

test("a mention joins the entity that its links favour in all, and not that of its best link", () => {
  const links = { 2: { 0: 1 }, 3: { 0: 0.3, 1: 0.4, 2: 0.3 } };
  expect(wordsOf("[Omar]0 met [Tom]1. [He]2 sat, and [he]3 read.", links)).toEqual(["Omar, He, he", "Tom"]);
});

test("names join a person's mentions without any link, and a link cannot join a wife to her husband", () => {
  const text =
    "[Miss Elizabeth Bennet]0 saw [Mr. Bennet]1 and [Mrs. Bennet]2. So [Lizzy]3 left. [Lizzy]4 ran.";
  expect(entitiesOf(text, { 2: { 1: 0.9 } })).toMatchObject([
    { name: "Lizzy", gender: "female", words: "Miss Elizabeth Bennet, Lizzy, Lizzy" },
    { name: "Mr. Bennet", gender: "male" },
    { name: "Mrs. Bennet", gender: "female" },
  ]);
});

test("two names are not joined by way of a pronoun", () => {
  const links = { 1: { 0: 1 }, 2: { 1: 0.9 } };
  expect(wordsOf("Then [Omar]0 said [he]1 saw [Tom]2.", links)).toEqual(["Omar, he", "Tom"]);
});

test('"she" passes over an entity that has been "he"', () => {
  const links = { 2: { 0: 1 }, 3: { 2: 1 }, 4: { 3: 0.6, 1: 0.4 } };
  expect(wordsOf("[The cook]0 met [the maid]1. [He]2 said [he]3 knew [her]4.", links)[1]).toBe(
    "the maid, her",
  );
});

test('"I" in a quote is its speaker, before or after it, and "you" is not', () => {
  const text = '"[I]0 am cold," said [Ann]1.\n\n[Tom]2 said, "[I]3 told [you]4 so."';
  expect(wordsOf(text, { 3: { 0: 0.9 }, 4: { 3: 0.6, 1: 0.4 } })).toEqual(["I, Ann, you", "Tom, I"]);
});

test("a pronoun that leans on a doubtful one is doubtful, and a given name alone shows no gender", () => {
  const [cook, ann] = entitiesOf("[The cook]0 met [Ann]1. [He]2 said [he]3 knew.", {
    2: { 0: 0.6 },
    3: { 2: 0.9 },
  });
  expect(cook).toMatchObject({ name: "The cook", gender: "male", scores: [1, 0.6, 0.54] });
  expect(ann.gender).toBeUndefined();
});
