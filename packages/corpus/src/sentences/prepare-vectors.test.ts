import { join } from "node:path";
import { seeded } from "@referent/common";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { readVectors } from "../formats/vectors.ts";
import { prepareVectors } from "./prepare-vectors.ts";

const CLASSES = [
  ["the", "a"],
  ["old", "wet", "shy"],
  ["cat", "eel", "hen"],
  ["ran", "sat", "hid"],
];
const random = seeded("book");
const book = Array.from(
  { length: 300 },
  () => `${CLASSES.map((words) => words[random.below(words.length)]).join(" ")} .\n`,
).join("");
const options = { size: 100, width: 6, tokenize: () => [], skipped: {} };

test("each word's nearest neighbour is of its own part of speech", async () => {
  const folder = scratch({ "book.txt": `${book}a rare hen .\n` });
  const out = join(folder, "vectors.txt");
  expect(await prepareVectors([join(folder, "book.txt")], out, options)).toBe(12);
  const { vectors } = await readVectors(out, () => true);
  expect([...vectors.keys()][0]).toBe(".");
  const likeness = (a: string, b: string): number =>
    vectors.get(a)?.reduce((sum, value, k) => sum + value * (vectors.get(b)?.[k] ?? 0), 0) ?? 0;
  for (const words of CLASSES) {
    for (const word of words) {
      const others = CLASSES.flat().filter((other) => other !== word);
      expect(words).toContain(others.sort((a, b) => likeness(word, b) - likeness(word, a))[0]);
    }
  }
});

test("too little text is refused", async () => {
  const folder = scratch({ "book.txt": "the cat sat .\n" });
  await expect(prepareVectors([folder], join(folder, "vectors.txt"), options)).rejects.toMatchObject({
    code: "VECTORS_TOO_LITTLE_TEXT",
  });
});
