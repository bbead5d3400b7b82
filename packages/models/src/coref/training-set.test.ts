import { seeded } from "@referent/common";
import { gradientsOf, range, read, withTape } from "@referent/engine";
import { finish } from "@referent/text";
import { expect, test } from "vitest";
import { prepare } from "../examples.fixture.ts";
import { inMemory } from "../packed.ts";
import { parseConfig } from "../registry.ts";
import { charactersByHead } from "./book-labels.ts";
import { DOCUMENTS, documentOf, TINY_COREF } from "./documents.fixture.ts";
import { taughtBy } from "./guesses.ts";

const config = (more = {}) => parseConfig({ ...TINY_COREF, ...more });
const CHARACTERS = [
  { name: "Ida Blom", aliases: ["Ida", "Blom"] },
  { name: "Omar Blom", aliases: ["Omar", "Blom", "Narrator"] },
];

function bookOf(id, text, references = []) {
  const at = (word) => ({ start: text.indexOf(word), end: text.indexOf(word) + word.length });
  const marked = references.map(([word, character]) => ({ ...at(word), character, kind: "he" }));
  return documentOf(id, text, { characters: CHARACTERS, references: marked });
}

test("a book's people are its references, the names that one character bears, and the narrator's I", () => {
  const book = bookOf("a", 'I met Ida and Blom. "Tell him that I left," she said.', [
    ["she", "Ida Blom"],
    ["him", "_unknowable"],
  ]);
  const { tokens } = book.annotated;
  const names = [2, 4].map((start) => ({ start, end: start + 1 }));
  const marked = charactersByHead(book, { ...book.annotated, names });
  expect([...marked].sort(([a], [b]) => a - b).map(([head, id]) => [tokens[head].form, id])).toEqual([
    ["I", 1],
    ["Ida", 0],
    ["she", 0],
  ]);
});

test("each epoch draws its parts of books afresh, and none in which little is marked", async () => {
  const books = Array.from({ length: 9 }, (_, i) => bookOf(`b${i}`, "Then she sat.", [["she", "Ida Blom"]]));
  const bare = bookOf("bare", "It rained all day.");
  const { set } = await prepare(config({ drawn: { books: 2 }, batchSize: 8 }), [
    DOCUMENTS[0],
    ...books,
    bare,
  ]);
  expect(set.size).toBe(10);
  const epochs = [1, 2, 3].map((seed) => set.epoch(seeded(seed)).flatMap((batch) => [...batch]));
  for (const epoch of epochs) expect([epoch.length, epoch.includes(0)]).toEqual([3, true]);
  expect(new Set(epochs.flat()).size).toBeGreaterThan(3);
});

async function taughtExample() {
  const { backend, network } = await prepare(config(), DOCUMENTS);
  const { entities, ...example } = DOCUMENTS[0];
  return { ...example, guesses: finish(network.guess(backend, example.annotated)) };
}

test("a model has nothing to learn from its own states and links", async () => {
  const example = await taughtExample();
  const { vocabularies } = (await prepare(config(), DOCUMENTS)).set;
  async function learn(stateWeight, guesses = example.guesses) {
    const own = await prepare(config({ stateWeight }), [...DOCUMENTS, { ...example, guesses }]);
    expect(own.set.vocabularies.lexicon.toSorted()).toEqual(vocabularies.lexicon.toSorted());
    const { backend, network } = await prepare(config({ stateWeight }), DOCUMENTS);
    // It never hides a word.
    const noise = { ...seeded(1), next: () => 1 };
    return withTape(backend, "train", (tape) => {
      const loss = network.loss(tape, own.set.batch(range(3, 4)), noise);
      const { tensor } = gradientsOf(loss).find(({ parameter }) => parameter.name === "pair.output");
      return { loss: read(loss)[0], pull: Math.hypot(...backend.read(tensor)) };
    });
  }
  const same = await learn(1);
  const other = {
    ...example.guesses,
    step: 2 * example.guesses.step,
    mentions: example.guesses.mentions.map((mention) => ({ ...mention, links: [] })),
  };
  const different = await learn(1, other);
  expect(same.pull).toBeLessThan(different.pull / 50);
  expect(same.loss - (await learn(0)).loss).toBeCloseTo(0, 3);
  // States of half the teacher's size are a quarter out, for each of the 9 tokens in a batch of 20.
  expect(different.loss - (await learn(0, other)).loss).toBeCloseTo((0.25 * 9) / 20, 2);
});

test("guesses of another width are refused", async () => {
  const example = await taughtExample();
  expect(() => taughtBy(example, example.guesses, example.annotated, 8, inMemory)).toThrow(
    /lamp hold 108 states, and its 9 tokens need 8 each/,
  );
});
