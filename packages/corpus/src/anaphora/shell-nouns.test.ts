import { expect, test } from "vitest";
import { marked, tree } from "./anaphora.fixture.ts";
import { rewriteShellNouns, SHELL_NOUNS } from "./shell-nouns.ts";

const ROSE = "(S (NP (NNS prices)) (VP (VBD rose)))";
const TO_CLOSE = "(S (VP (TO to) (VP (VB close) (NP (DT the) (NN library)))))";
const subject = (phrase: string): string => `(S ${phrase} (VP (VBD angered) (NP (NNS parents))))`;

function rewritings(brackets: string, nouns = SHELL_NOUNS): string[] {
  const original = tree(brackets);
  return rewriteShellNouns(original, nouns).map(
    (one) => `${marked(one)} < ${original.tokens.slice(one.antecedent.start, one.antecedent.end).join(" ")}`,
  );
}

test.each([
  [
    subject(`(NP (DT The) (JJ late) (NN decision) ${TO_CLOSE})`),
    "[this *decision] angered parents < to close the library",
  ],
  [
    subject(`(NP (NP (DT The) (NN fact)) (SBAR (IN that) ${ROSE}))`),
    "[this *fact] angered parents < that prices rose",
  ],
  [
    subject(`(NP (NP (DT The) (NN question)) (PP (IN of) (SBAR (WHADVP (WRB why)) ${ROSE})))`),
    "[this *question] angered parents < why prices rose",
  ],
  [
    subject(`(NP (NP (NP (NNP Ann) (POS 's)) (NN decision)) (PP (IN in) (NP (NNP May))) ${TO_CLOSE})`),
    "[this *decision] in May angered parents < to close the library",
  ],
  [
    `(S (NP (DT The) (NN reason)) (VP (VBZ is) (SBAR (IN that) ${ROSE})) (. .))`,
    "[this *reason] is this . < that prices rose",
  ],
  [
    `(S (NP (DT One) (NN reason)) (VP (MD may) (VP (VB be) (ADVP (RB simply)) (SBAR (-NONE- 0) ${ROSE}))))`,
    "[this *reason] may be simply this < prices rose",
  ],
])("%s", (brackets, expected) => {
  expect(rewritings(brackets)).toEqual([expected]);
});

test.each([
  subject(`(NP (NP (DT The) (NN fact)) (SBAR (WHNP (WDT that)) (S (NP (PRP we)) (VP (VBD hid)))))`),
  subject(`(NP (NP (DT The) (NN reason)) (SBAR (WHADVP (-NONE- 0)) ${ROSE}))`),
  subject(`(NP (DT The) (NN decision) (NN maker) ${TO_CLOSE})`),
  `(S (NP (DT The) (NN decision)) (VP (VBD was) (ADJP (JJ hard)) (SBAR (IN because) ${ROSE})))`,
])("has no content clause: %s", (brackets) => {
  expect(rewritings(brackets)).toEqual([]);
});

test("other nouns are taken when they are asked for", () => {
  const plan = subject(`(NP (DT The) (NN plan) ${TO_CLOSE})`);
  expect(rewritings(plan)).toEqual([]);
  expect(rewritings(plan, ["plan"])).toEqual(["[this *plan] angered parents < to close the library"]);
});
