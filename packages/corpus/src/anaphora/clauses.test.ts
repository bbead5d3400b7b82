import { seeded } from "@referent/common";
import { expect, test } from "vitest";
import { marked, positives, testSet, tree } from "./anaphora.fixture.ts";
import { rewriteClauses } from "./clauses.ts";
import { type Rewriting, rewrittenInstance } from "./rewriting.ts";

const RAINED = "(S (NP (NN rain)) (VP (VBD fell)))";
const embedding = (sbar: string) => tree(`(S (NP (PRP We)) (VP (VBD knew) ${sbar}) (. .))`);

/** All that 60 seeds make of the clause. */
function outcomes(sbar: string): string[] {
  const all = Array.from({ length: 60 }, (_, seed) => rewriteClauses(embedding(sbar), seeded(seed))).flat();
  return [...new Set(all.map((one) => (typeof one === "string" ? one : marked(one).slice(8, -2))))].sort();
}

const PRONOUN = ["[*it]", "[*that]", "[*this]"];
const CAUSE = [
  "[*therefore]",
  "because of [*that]",
  "because of [*this]",
  "due to [*that]",
  "due to [*this]",
];
const OTHER = ["a conjunction that no anaphor replaces"];

test.each([
  [`(SBAR (-NONE- 0) ${RAINED})`, PRONOUN],
  [`(SBAR (IN that) ${RAINED})`, PRONOUN],
  [`(SBAR (IN whether) ${RAINED})`, PRONOUN],
  [`(SBAR (IN because) ${RAINED})`, CAUSE],
  [`(SBAR-PRP (IN as) ${RAINED})`, CAUSE],
  [`(SBAR-PRP (IN since) ${RAINED})`, CAUSE],
  [`(SBAR-PRP (IN if) ${RAINED})`, CAUSE],
  [`(SBAR-TMP (IN since) ${RAINED})`, ["since [*then]"]],
  [`(SBAR-TMP (IN as) ${RAINED})`, ["during [*this]"]],
  [`(SBAR (IN after) ${RAINED})`, ["after [*this]"]],
  [`(SBAR (IN since) ${RAINED})`, OTHER],
  [`(SBAR-MNR (IN as) (IN if) ${RAINED})`, OTHER],
  [`(SBAR (WHADVP (WRB why)) ${RAINED})`, ["a WH clause"]],
  [`(SBAR (IN whether) (CC or) (RB not) ${RAINED})`, OTHER],
  [`(SBAR (IN whether) ${RAINED} (CC or) (RB not))`, ['"whether … or"']],
  ["(SBAR (IN whether) (S (VP (TO to) (VP (VB go)))))", ['a clause that starts with "to"']],
  ["(SBAR (IN after) (S (VP (VBG eating))))", ["a clause of one token"]],
  [`(NP (NN news) (SBAR (IN that) ${RAINED}))`, []],
])("%s", (sbar, expected) => {
  expect(outcomes(sbar)).toEqual(expected);
});

test("the candidates are the original sentence's, and the anaphoric sentence keeps nothing of the clause", () => {
  const rewritten = ["rain fell", "the old dam leaked"].map((clause) => {
    const original = embedding(`(SBAR (IN that) (S ${clause.replace(/\w+/g, "(X $&)")}))`);
    const [rewriting] = rewriteClauses(original, seeded(1));
    return testSet([rewrittenInstance("1", "doc", original, rewriting as Rewriting)])[0];
  });
  expect(marked(rewritten[0])).toBe(marked(rewritten[1]));
  expect(rewritten[1].context).toEqual(["we knew that the old dam leaked .".split(" ")]);
  expect(positives(rewritten[1])).toEqual(["that the old dam leaked", "the old dam leaked"]);
  expect(rewritten[1].candidates.every(({ distance }) => distance === null)).toBe(true);
});
