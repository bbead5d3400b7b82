import { join } from "node:path";
import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { tree } from "./anaphora.fixture.ts";
import { mineClauses, mineShellNouns } from "./mine.ts";
import { anaphoraReaders, withParsedTrees } from "./prepare.ts";
import { csnEntry } from "./samples.fixture.ts";

const SAID = "(S (NP (NNP Ann)) (VP (VBD said) (SBAR (S (NP (PRP it)) (VP (VBD rained))))) (. .))";

/** Gives every sentence the same tree, and notes which it was asked for. */
function mockParser() {
  const asked: string[] = [];
  const tokenize = (text: string) => text.split("\n\n").map((line) => line.match(/\w+|\S/g));
  const parse = async (sentences: string[][]) => {
    asked.push(...sentences.map((sentence) => sentence.join(" ")));
    return sentences.map(() => tree(SAID));
  };
  return { asked, tokenize, parse };
}

test("a path without trees is parsed, and a treebank's own text files are not", async () => {
  const folder = scratch({
    "bank/a.mrg": `# A comment\n${SAID}`,
    "bank/a.txt": "Tom said it snowed.",
    "books/a.txt": "Bob said it hailed.",
    "books/README.txt": "Nobody said it matters.",
    "books/cover.png": "\0",
  });
  const [parser, skipped] = [mockParser(), {}];
  const mined = await collect(mineClauses([join(folder, "books"), join(folder, "bank")], 1, skipped, parser));
  expect(parser.asked).toEqual(["Bob said it hailed ."]);
  expect(mined.map(({ document, antecedents }) => [document, antecedents])).toEqual([
    ["a", [["it", "rained"]]],
    [join(folder, "books/a.txt"), [["it", "hailed"]]],
  ]);
  expect(skipped["a file that holds neither trees nor plain text"].count).toBe(2);
});

test("prose may open with a bracket, and only sentences with a shell noun are parsed for one", async () => {
  const folder = scratch({ news: "(AP) It rained all day.\n\nA fact is here." });
  const parser = mockParser();
  await collect(mineShellNouns([join(folder, "news")], ["fact"], {}, parser));
  expect(parser.asked).toEqual(["A fact is here ."]);
});

test("a corpus's sentences are parsed once each in Penn's spelling, and keep their own", async () => {
  const entry = csnEntry('Fact " it rained "', "it rained");
  const paths = [join(scratch({ "FACT.txt": entry + entry }), "FACT.txt")];
  const parser = mockParser();
  const trees = await withParsedTrees(
    anaphoraReaders.csn,
    paths,
    { setting: "oracle", skipped: {} },
    parser.parse,
  );
  expect(parser.asked).toEqual(["Fact `` it rained ''"]);
  expect(trees(["Fact", '"', "it", "rained", '"']).tokens[1]).toBe('"');
});
