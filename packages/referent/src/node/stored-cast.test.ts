// What release 0.1.0 wrote from model-written texts: two tiny models, examples like those that they learnt
// from, and a cast file. Never make them again: they stand for what users have stored.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch } from "@referent/testing";
import { describe, expect, test } from "vitest";
import { entities, rewrite, speakers } from "../index.ts";
import { evaluate, readCast, readModel, train } from "../node.ts";

const stored = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

function expectSpanOf(source: string, { text, start, end, score }) {
  expect(text).toBe(source.slice(start, end));
  expect(score).toBeGreaterThan(0);
  expect(score).toBeLessThanOrEqual(1);
}

describe("a stored coref model", () => {
  const model = stored("coref-1");
  const STORY = "Ida lit the lamp. Then she sat down. Tom opened the door. Then he smiled.";

  test("finds entities", async () => {
    const found = (await entities(STORY, { model })).entities;
    expect(found.map(({ type, mentions }) => [type, ...mentions.map(({ text }) => text)])).toEqual(
      expect.arrayContaining([
        ["person", "Ida", "she"],
        ["person", "Tom", "he"],
        ["object", "the lamp"],
      ]),
    );
    for (const mention of found.flatMap(({ mentions }) => mentions)) expectSpanOf(STORY, mention);
  });

  test("rewrites a pronoun", async () => {
    const { text, edits } = await rewrite(STORY, { model });
    expect(text).toContain("Then Ida sat down.");
    for (const edit of edits) expectSpanOf(STORY, edit);
  });

  test("is scored, and still knows its kind of story", async () => {
    const scores = await evaluate<"coref">({ model, examples: stored("stories-1.jsonl") });
    expect(scores.examples).toBe(5);
    expect(scores.withoutSingletons.conll).toBeGreaterThan(0.8);
  });
});

describe("a stored speakers model", () => {
  const model = stored("speakers-1");
  const TALK = '"Are you tired, Tom?" asked Ann.\n\n"Yes," said Tom.\n\n"Then sleep."';

  test("follows speech tags, and gives an untagged line to one of the cast", async () => {
    const { quotes, characters } = await speakers(TALK, { model });
    expect(quotes.map(({ speaker }) => speaker)).toEqual([
      "Ann",
      "Tom",
      expect.stringMatching(/^(Ann|Tom)$/),
    ]);
    for (const quote of quotes) {
      expectSpanOf(TALK, quote);
      expect(characters.find(({ id }) => id === quote.character).name).toBe(quote.speaker);
    }
  });

  test("is scored, and still knows its kind of dialogue", async () => {
    const scores = await evaluate<"speakers">({ model, examples: stored("dialogues-1.jsonl") });
    expect(scores).toMatchObject({ examples: 5, quotations: 13 });
    expect(scores.accuracy).toBeGreaterThan(0.8);
  });
});

test.each([
  ["coref-1", "stories-1.jsonl"],
  ["speakers-1", "dialogues-1.jsonl"],
])("%s can be fine-tuned", async (name, file) => {
  const [init, examples] = [stored(name), stored(file)];
  const config = { ...(await readModel(init)).config, steps: 1, learningRate: 1e-5 };
  const run = await train({ config, init, train: examples, valid: examples, out: join(scratch(), "run") });
  // One small step from fresh weights would not score this.
  expect(run.best.score).toBeGreaterThan(0.8);
});

test("a stored cast file opens whole, and is obeyed", async () => {
  const corrections = await readCast(stored("cast-1.yaml"));
  expect(corrections).toMatchObject({
    cast: [
      { name: "Tom", aliases: ["the miller"], gender: "male" },
      { name: "Ida Blom", aliases: ["Ida"], gender: "female" },
      { name: "Mrs. Okafor", aliases: [], gender: "female" },
    ],
    fixed: [
      { line: 5, speaker: "Mrs. Okafor" },
      { start: 90, speaker: null },
    ],
  });
  const text = `# The Mill

Ida Blom came in with Tom. She lit the lamp.

"Is it late, Tom?" asked Ida.

"Very," said Tom.

"Come in," said Ida.

"Sit down," said the miller.`;
  const { quotes } = await speakers(text, corrections);
  expect(quotes.map(({ speaker }) => speaker)).toEqual(["Mrs. Okafor", null, "Ida Blom", "Tom"]);
});
