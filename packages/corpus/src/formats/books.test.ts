import type { Skips } from "@referent/common";
import { collect } from "@referent/testing";
import { expect, test } from "vitest";
import { textSource, toyTokenizer } from "../cloze/cloze.fixture.ts";
import { readBook } from "./books.ts";

const sections = (text: string, skips: Skips = {}) =>
  collect(readBook(textSource(text), "tale", toyTokenizer, skips));

async function sentences(text: string, skips?: Skips): Promise<string[]> {
  return (await sections(text, skips)).flatMap((section) => section.sentences.map((one) => one.join(" ")));
}

const GUTENBERG = `The Project Gutenberg eBook of The Mill, by Nobody.

*** START OF THE PROJECT GUTENBERG EBOOK THE MILL ***

THE MILL

Chapter II. A visitor comes.

The Long Way Home

Ann was _very_ late, and
the mill was shut.

[Illustration: The mill,

by night.]

* * * * *

"NO."

Part of it fell.

*** END OF THE PROJECT GUTENBERG EBOOK THE MILL ***

You may copy this.
`;

test("a Gutenberg book gives only its prose, and says what it left out", async () => {
  const skips: Skips = {};
  expect(await sentences(GUTENBERG, skips)).toEqual([
    "Ann was very late , and the mill was shut .",
    '" NO . "',
    "Part of it fell .",
  ]);
  expect(Object.entries(skips).map(([reason, { count }]) => [reason, count])).toEqual([
    ["Project Gutenberg header", 1],
    ["Project Gutenberg footer", 1],
    ["title or divider", 4],
  ]);
});

test("Gutenberg books that were joined into one file are all read", async () => {
  const once = await sentences(GUTENBERG);
  expect(await sentences(GUTENBERG.repeat(2))).toEqual([...once, ...once]);
});

test("double spacing does not cut a sentence", async () => {
  expect(await sentences("Ann was late, and she saw\n\nBob at the mill,\n\nwhich was shut.\n\n")).toEqual([
    "Ann was late , and she saw Bob at the mill , which was shut .",
  ]);
});

test("long lines are paragraphs, with or without blank lines between", async () => {
  const long = `Ann ran${", and ran".repeat(30)}:`;
  expect(await sentences(`CHAPTER 1\n${long}\nBob sat.`)).toHaveLength(2);
});

test("tokenised text is taken as it stands", async () => {
  expect(await sentences(" chapter 1 \n mr. hale did n't go . '' \n\nso , no .")).toEqual([
    "mr. hale did n't go . ''",
    "so , no .",
  ]);
});

test("a no-break space separates tokens only where nothing else does", async () => {
  const [section] = await sections("add 1\u00a01/2 cups .\nstir\u00a0it\u00a0.");
  expect(section.sentences).toEqual([
    ["add", "1\u00a01/2", "cups", "."],
    ["stir", "it", "."],
  ]);
});

test("CBT's book files hold several books", async () => {
  const books = await sections("_BOOK_TITLE_ : a.txt\nAnn ran .\n_BOOK_TITLE_ : b.txt\nBob sat .\n");
  expect(books).toMatchObject([
    { document: "tale/a.txt", sentences: [["Ann", "ran", "."]] },
    { document: "tale/b.txt", sentences: [["Bob", "sat", "."]], carried: 0 },
  ]);
});

test("a huge file comes in sections that overlap, and lose nothing", async () => {
  const numbers = Array.from({ length: 70_000 }, (_, i) => String(i));
  const all = await sections(numbers.map((number) => `${number} .\n`).join(""));
  expect(all.map(({ carried }) => carried)).toEqual([0, 50, 50]);
  expect(all.map(({ offset }) => String(offset))).toEqual(all.map((section) => section.sentences[0][0]));
  expect(all.flatMap((section) => section.sentences.slice(section.carried).map(([word]) => word))).toEqual(
    numbers,
  );
});
