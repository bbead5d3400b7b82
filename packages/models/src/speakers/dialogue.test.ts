import { finish } from "@referent/text";
import { expect, test } from "vitest";
import { readDialogue } from "./dialogue.ts";
import { passagesOf } from "./passages.ts";
import { tagged } from "./tagged.fixture.ts";

const read = (text, cast) => finish(readDialogue(tagged(text), cast));
const aliasesOf = ({ cast }) => cast.map(({ aliases }) => aliases.join(" = ")).filter(Boolean);

test.each([
  ['"Go," said Ann.', "Ann"],
  ['"Go," the porter said to Ann.', "the porter"],
  ['"Go," said Ann\'s porter.', "Ann's porter"],
  ['"Go," was Ann\'s reply.', "Ann"],
  ['"Go," Ann Lee, 42, said.', "Ann Lee"],
  ['Ann turned to Tom and said:\n\n"Go."', "Ann"],
  ['Ann said, "Go!" Tom laughed.', "Ann"],
  ['"Go," said the Mock Turtle.', "Mock Turtle"],
  ['"Go," Ann heard Tom say.', "Tom"],
  ['"Go," said the voice of Tom.', "Tom"],
  ['"Go," said the man with the porter.', "the man with the porter"],
  ['"Go." Tom nodded.', undefined],
])("the tag of %j names %s", (text, subject) => {
  expect(read(text).lines[0].tagged?.text).toBe(subject);
});

test("the cast joins a person's names, keeps a couple apart, and has no places", () => {
  const text = 'Mr. Tom Lee lived in Bath. "Go," said Tom. "No," said Mrs. Lee. "Yes," said the porter.';
  expect(aliasesOf(read(text))).toEqual(["Mr. Tom Lee = Tom", "Mrs. Lee", "the porter"]);
});

test("a narrator takes the name that others call out, unless narration uses it", () => {
  const talk = '"Well, Tom?" asked Ann.\n\n"No," I said.\n\n"Come, Tom."';
  expect(aliasesOf(read(talk))).toEqual(["Tom = Narrator", "Ann"]);
  expect(aliasesOf(read(`${talk} Tom nodded.`))).toEqual(["Tom", "Ann", "Narrator"]);
});

test("the caller's cast splits and joins names", () => {
  const cast = [{ name: "Tom", aliases: ["the porter"] }, { name: "Tom Lee" }];
  const { lines } = read('"A," said Tom Lee. "B," said Tom. "C," said the porter.', cast);
  expect(lines.map((line) => line.tagged.character)).toEqual([1, 0, 0]);
});

test("the cores of the passages hold each line once", () => {
  const dialogue = read('"Go," said Ann.\n\n'.repeat(7));
  const passages = [...passagesOf(dialogue, { lines: 3, context: 1, candidates: 2 })];
  expect(passages.map(({ start, core, end }) => [start, core.start, core.end, end])).toEqual([
    [0, 0, 3, 4],
    [2, 3, 6, 7],
    [5, 6, 7, 7],
  ]);
});
