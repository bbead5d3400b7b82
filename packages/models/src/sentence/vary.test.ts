import { expect, test } from "vitest";
import { exampleOf } from "./toy.fixture.ts";
import { joinHyphens } from "./vary.ts";

test.each([
  ["(NP (DT a) (ADJP (RB well) (HYPH -) (VBN worn)) (NN hat))", "(NP (DT a) (JJ well-worn) (NN hat))"],
  ["(VP (VBZ is) (ADJP (RB well) (HYPH -) (JJ off)))", "(VP (VBZ is) (ADJP (JJ well-off)))"],
  [
    "(S (NP (NN son) (HYPH -) (PP (IN in) (HYPH -) (NP (NN law)))) (NP (NNP Ann)))",
    "(S (NP (JJ son-in-law)) (NP (NNP Ann)))",
  ],
  [
    "(NP (ADJP (NML (NNP New) (NNP York)) (HYPH -) (VBN made)) (NN tea))",
    "(NP (ADJP (NNP New) (JJ York-made)) (NN tea))",
  ],
  ["(NP (CD twenty) (HYPH -) (CD one) (NNS cats))", "(NP (CD twenty-one) (NNS cats))"],
  ["(NP (NN tea) (: -) (NN milk) (HYPH -))", "(NP (NN tea) (: -) (NN milk) (HYPH -))"],
])("joins the hyphens of %s", (split, joined) => {
  expect(joinHyphens(exampleOf(split))).toEqual(exampleOf(joined));
});
