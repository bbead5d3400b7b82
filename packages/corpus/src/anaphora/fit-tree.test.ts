import { constituents } from "@referent/text";
import { expect, test } from "vitest";
import { tree } from "./anaphora.fixture.ts";
import { fitTree, lookUpTrees } from "./fit-tree.ts";

const parsed = tree(
  "(S (NP (DT The) (JJ color-blind) (NN café)) (VP (MD ca) (RB n't) (VP (VB open))) (. .))",
);

function phrases(sentence: string): string[] | undefined {
  const fitted = fitTree(parsed, sentence.split(" "));
  return (
    fitted &&
    constituents(fitted)
      .filter(({ node }) => /P$|ROOT/.test(node.tag))
      .map(({ node }) => fitted.tokens.slice(node.start, node.end).join(" "))
  );
}

test("a tree moves onto tokens that are split, joined and spelt otherwise", () => {
  expect(phrases("“ The colour - blind café can’t open")).toEqual([
    "“ The colour - blind café can’t open",
    "The colour - blind café",
    "can’t open",
    "open",
  ]);
});

test("another sentence's tree does not fit", () => {
  expect(phrases("The shop will shut .")).toBeUndefined();
});

test("trees are looked up by their letters, and by punctuation where that tells two apart", () => {
  const [yes, really] = [tree("(S (UH Yes) (. .))"), tree("(SQ (UH Yes) (. ?))")];
  const treeOf = lookUpTrees([yes, really, parsed, tree("(X (. !))")]);
  expect(treeOf("the color - blind cafe can't open".split(" "))).toBe(parsed);
  expect(treeOf(["yes", "."])).toBe(yes);
  expect(treeOf(["Yes?"])).toBe(really);
  expect(treeOf(["?"])).toBeUndefined();
});
