import { expect, test } from "vitest";
import { relationsIn } from "./relations.ts";

function treeOf(brackets) {
  const [tokens, open] = [[], [{ children: [] }]];
  for (const [, tag, word] of brackets.matchAll(/\((\S+)(?: ([^()\s]+))?|\)/g)) {
    if (!tag) open.pop().end = tokens.length;
    else {
      const node = { tag, start: tokens.length, children: [] };
      open.at(-1).children.push(node);
      open.push(node);
      if (word) tokens.push(word);
    }
  }
  return { tokens, root: open[0].children[0] };
}

const [ANN, TOM] = ["(NP (NNP Ann))", "(NP (NNP Tom))"];

test.each([
  [`(S ${ANN} (VP (VBD saw) ${TOM}))`, "Ann actions saw; Tom undergoes saw"],
  [
    `(S ${ANN} (VP (VBD had) (VP (VBN been) (VP (VBN seen) (PP (IN by) ${TOM})))))`,
    "Ann undergoes seen; Tom actions seen",
  ],
  [`(S ${ANN} (VP (VBD was) (VP (VBG singing))))`, "Ann actions singing"],
  [`(S (NP ${ANN} (CC and) ${TOM}) (VP (VBD left)))`, "Ann actions left; Tom actions left"],
  [
    `(S ${ANN} (VP (VP (VBD did) (RB not) (VP (VB go))) (CC but) (VP (VBD sat))))`,
    "Ann actions not go; Ann actions sat",
  ],
  [`(S ${ANN} (ADVP (RB never)) (VP (VBD gave) (PRT (RP up))))`, "Ann actions not gave up"],
  [`(SINV (VP (VBD said)) ${ANN})`, "Ann actions said"],
  [`(SQ (VBD Did) ${ANN} (VP (VB go)))`, "Ann actions go"],
  [`(S ${ANN} (VP (VBD wished) (S (VP (TO to) (VP (VB go))))))`, "Ann actions wished"],
  [`(NP ${ANN} (SBAR (WHNP (WP who)) (S (VP (VBD sang)))))`, "Ann actions sang"],
  [
    `(S (NP (NP (NNP Ann) (POS 's)) (JJ old) (NN dog)) (VP (VBD ran)))`,
    "dog actions ran; Ann possessions dog; dog attributes old",
  ],
  [`(S ${ANN} (VP (VBD was) (RB not) (ADJP (JJ glad))))`, "Ann attributes not glad"],
  [`(S ${ANN} (VP (VBD was) (NP (DT a) (NN doctor))))`, "Ann attributes doctor"],
])("%s", (brackets, expected) => {
  const tree = treeOf(brackets);
  const found = relationsIn(tree).map(({ about, kind, isNegated, word, particle }) =>
    [tree.tokens[about], kind, isNegated && "not", tree.tokens[word.start], tree.tokens[particle]]
      .filter(Boolean)
      .join(" "),
  );
  expect(found.join("; ")).toBe(expected);
});
