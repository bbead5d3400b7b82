import { readFile } from "node:fs/promises";
import { parsePennTrees } from "@referent/corpus";
import { referenceBackend } from "@referent/engine";
import { anaphorCandidates, buildModel, decodeModel } from "@referent/models";
import { PRETRAINED } from "@referent/pretrained";
import type { Tree } from "@referent/text";
import { describe, expect, test } from "vitest";
import { findAnaphors, mayHoldAnaphor } from "./index.ts";

const treesOf = (penn: string): Tree[] => parsePennTrees(penn) as Tree[];
const tokensOf = (trees: Tree[]): string[][] => trees.map(({ tokens }) => tokens);

const backend = referenceBackend();
const { network } = buildModel(
  backend,
  await decodeModel("detector", (file) => readFile(PRETRAINED.detector[file])),
);

const byDetector = (trees, sentences) =>
  trees.flatMap((tree, sentence) =>
    network
      .detect(backend, anaphorCandidates(tree, sentences.slice(0, sentence)))
      .map((span) => ({ sentence, ...span })),
  );

const CLOSED = "(S (NP (PRP They)) (VP (VBD closed) (NP (DT the) (NN library))) (. .))";
const angered = (subject: string): string =>
  `(S (NP ${subject}) (VP (VBD angered) (NP (NNS parents))) (. .))`;
const itWas = (rest: string): string => `(S (NP (PRP It)) (VP (VBD was) ${rest}) (. .))`;
const sheSaw = (rest: string): string => `(S (NP (PRP She)) (VP (VBD saw) ${rest}) (. .))`;

describe.each([
  ["the pretrained detector", byDetector],
  ["findAnaphors", findAnaphors],
])("%s", (_, find) => {
  function found(penn: string): string[] {
    const trees = treesOf(penn);
    return find(trees, tokensOf(trees)).map(({ sentence, start, end }) =>
      trees[sentence].tokens.slice(start, end).join(" "),
    );
  }

  test.each([
    ["This", angered("(DT This)")],
    ["This", "(S (DT This) (VBD angered) (NP (NNS parents)) (. .))"],
    ["This", "(NP (DT This) (VBN angered) (NNS parents) (. .))"],
    ["That", "(NP (NP (DT That)) (VP (JJ surprised) (NN everyone)) (. .))"],
    ["this", "(S (PP (IN Because) (IN of) (NP (DT this))) (, ,) (NP (PRP we)) (VP (VBD left)))"],
    ["That", angered("(DT That)")],
    ["This", "(S (NFP 🎉) (NP (DT This)) (VP (VBD made) (NP (PRP$ my) (NN day))) (. .))"],
    ["This", "(NP (: -) (DT This) (VBN angered) (NNS parents) (. .))"],
    ["This decision", angered("(DT This) (NN decision)")],
    ["That sudden move", angered("(DT That) (JJ sudden) (NN move)")],
    ["These difficulties", angered("(DT These) (NNS difficulties)")],
    ["It", itWas("(NP (DT a) (NN mistake))")],
    ["that", "(S (NP (PRP We)) (VP (MD would) (RB never) (VP (VB do) (NP (DT that)))) (. .))"],
  ])("finds %s", (anaphor, sentence) => {
    expect(found(CLOSED + sentence)).toEqual([anaphor]);
  });

  test.each([
    ["a concrete noun", angered("(DT This) (NN dog)")],
    ["a concrete noun after a participle", angered("(DT This) (VBN frosted) (NN cake)")],
    ["concrete nouns", angered("(DT These) (NNS chairs)")],
    ["a time", sheSaw("(NP (PRP him)) (NP (DT this) (NN morning))")],
    ["a possessive", angered("(NP (DT This) (NN plan) (POS 's)) (NN author)")],
    ["a complementiser", sheSaw("(SBAR (IN that) (S (NP (NNS prices)) (VP (VBD rose))))")],
    ["a relative", sheSaw("(NP (NP (NNS dogs)) (SBAR (WHNP (WDT that)) (S (VP (VBD barked)))))")],
    ["an adverb", sheSaw("(NP (ADJP (RB that) (JJ many)) (NNS dogs))")],
    ["the weather's it", itWas("(VP (VBG raining))")],
    ["a clause after seems", "(S (NP (PRP It)) (VP (VBZ seems) (SBAR (S (NP (PRP he)) (VP (VBD left))))))"],
    ["an extraposed infinitive", itWas("(NP (DT a) (NN mistake)) (S (VP (TO to) (VP (VB wait))))")],
    ["an extraposed clause", itWas("(ADJP (JJ odd)) (SBAR (IN that) (S (NP (PRP he)) (VP (VBD left))))")],
    ["an it that is a thing", itWas("(NP (DT a) (JJ brick) (NN building))")],
    ["a noun with its own clause", sheSaw("(NP (DT this) (NN idea) (SBAR (IN that) (S (VP (VBZ sells)))))")],
  ])("leaves %s", (_, sentence) => {
    expect(found(CLOSED + sentence)).toEqual([]);
  });

  test("leaves a mention that nothing precedes", () => {
    expect(found(angered("(DT This)"))).toEqual([]);
  });

  test("leaves a noun that repeats an earlier one", () => {
    expect(found(sheSaw("(NP (DT a) (NN plan))") + angered("(DT This) (NN plan)"))).toEqual([]);
  });
});

describe("findAnaphors", () => {
  test("gives positions in the sentence, and asks for no tree that mayHoldAnaphor spares", () => {
    const trees = treesOf(CLOSED + sheSaw("(NP (DT this) (JJ odd) (NN decision))") + CLOSED);
    const asked: PropertyKey[] = [];
    const watched = new Proxy(trees, {
      get: (target, key) => asked.push(key) && Reflect.get(target, key),
    });
    expect(findAnaphors(watched, tokensOf(trees))).toEqual([{ sentence: 1, start: 2, end: 5, head: 4 }]);
    expect(asked).toEqual(["1"]);
  });

  test("passes over a sentence that has no tree", () => {
    expect(findAnaphors([], tokensOf(treesOf(CLOSED + angered("(DT This)"))))).toEqual([]);
  });
});

test.each([
  ["THIS angered parents", true],
  ["Nobody expected it", true],
  ["After that he left", true],
  ["She knew that he left", false],
  ["Its thistle is thatched", false],
  ["", false],
])("mayHoldAnaphor(%j) is %s", (sentence, expected) => {
  expect(mayHoldAnaphor(sentence.split(" "))).toBe(expected);
});
