import fc from "fast-check";
import { expect, test } from "vitest";
import { prepare, tinyRanker } from "../../examples.fixture.ts";
import { fromTrees } from "../trees.fixture.ts";
import { contextOf } from "./context.ts";
import { cuesOf } from "./cues.ts";
import { factsOf } from "./facts.ts";

// Model-written sentences.
const THINK = `(S (NP (PRP I)) (VP (VBP think) (SBAR (IN that) (S (NP (PRP they)) (VP (VBD decided)
  (S (VP (TO to) (VP (VB leave)))) (SBAR (IN because) (S (NP (NNS rents)) (VP (VBD rose)))))))) (. .))`;
const AND = `(S (S (NP (NNS Shops)) (VP (VBD shut))) (CC and) (S (NP (PRP it)) (VP (MD will) (VP (VB snow)))) (. .))`;
const WHY = `(S (S (NP (PRP We)) (VP (VBD waited))) (, ,) (NP (NNS towns)) (VP (VBP do) (NP (DT that))) (. .))`;
const NOUN = `(S (NP (DT This) (NN decision)) (VP (VBD was) (ADJP (JJ odd))) (. .))`;

function facts(anaphoric, text: string) {
  const { candidates, context } = anaphoric;
  const found = candidates.find(
    ({ sentence, start, end }) => context[sentence].slice(start, end).join(" ") === text,
  );
  return factsOf(contextOf(anaphoric), found);
}

const DOING = fromTrees([THINK, AND, WHY], 5);

test.each([
  [
    "i think that they decided to leave because rents rose .",
    { role: "main", kind: "frame", atIssue: false },
  ],
  [
    "they decided to leave because rents rose",
    { shape: "S in an SBAR", role: "complement", governorClass: "attitude", frames: 1, kind: "frame" },
  ],
  ["to leave", { shape: "S of a VP alone", role: "open complement", form: "TO", frames: 2, atIssue: true }],
  ["rents rose", { role: "adverbial", above: 1, atIssue: false, cutLeft: 1, closes: true }],
  [
    "shops shut",
    { role: "first conjunct", isLast: false, distance: 1, verbsAfter: 1, verbsAway: 2, pronounsAway: 1 },
  ],
  ["snow", { shape: "VP below a verb", role: "last conjunct", form: "MD", hasSubject: false, isLast: true }],
  ["we waited", { distance: "before", verbsAway: 0, verbsBefore: 1, use: "done", anaphor: "that" }],
  ["rents", { minor: "NP", distance: 2 }],
])("the facts of “%s”", (text, expected) => {
  expect(facts(DOING, text)).toMatchObject(expected);
});

test("a noun is echoed by its verb, and the subject of “be” is told apart", () => {
  const decision = fromTrees([THINK, NOUN], 0, 2);
  const echoes = ["decided to leave because rents rose", "rents rose"].map((text) => facts(decision, text));
  expect(echoes).toMatchObject([
    { echoesNoun: true, anaphor: "noun", use: "described" },
    { echoesNoun: false },
  ]);
});

test("a candidate that holds the anaphor, or follows it, is marked so", () => {
  const whole = fromTrees([NOUN], 0, 2, { whole: true });
  expect(["this decision was odd .", "was odd"].map((text) => facts(whole, text).distance)).toEqual([
    "around",
    "after",
  ]);
});

test("neither the labels nor the other candidates change a candidate's cues", () => {
  const candidates = DOING.candidates.toReversed().map((one) => ({ ...one, positive: !one.positive }));
  expect(cuesOf({ ...DOING, candidates, antecedents: [] }).toReversed()).toEqual(cuesOf(DOING));
});

test("in a mined example, the anaphor's place reaches no cue", () => {
  const candidates = DOING.candidates.map((one) => ({ ...one, distance: null }));
  const mined = { ...DOING, candidates, trees: { context: DOING.trees.context } };
  const moved = { ...mined, tokens: ["that", "helps"], anaphor: { start: 0, end: 1, head: 0 } };
  expect(cuesOf(moved)).toEqual(cuesOf(mined));
});

test("without trees, the candidates stand in for them", () => {
  const bare = { ...DOING, trees: undefined };
  expect(facts(bare, "they decided to leave because rents rose")).toMatchObject({ role: "complement" });
});

test("any spans within their sentences give cues, however they cross", () => {
  const tag = fc.constantFrom("ROOT", "S", "SBAR", "VP", "NP", "PP", "VBD", "MD", ",", "constructor");
  const treeOver = ({ length }) =>
    fc
      .array(fc.tuple(tag, fc.nat(length - 1), fc.nat(length - 1)))
      .map((spans) => spans.map(([name, a, b]) => [name, Math.min(a, b), Math.max(a, b) + 1]));
  const trees = fc.record({
    sentence: treeOver(DOING.tokens),
    context: fc.tuple(...DOING.context.map(treeOver)),
  });
  fc.assert(
    fc.property(trees, (given) =>
      cuesOf({ ...DOING, trees: given }).every((rows) => rows.length > 0 && rows.every(Number.isInteger)),
    ),
    { seed: 1 },
  );
});

test("word vectors are refused, not ignored", async () => {
  const readVectors = async () => ({ width: 4, vectors: new Map() });
  await expect(prepare(tinyRanker({ cues: true }), [DOING], undefined, { readVectors })).rejects.toThrow(
    "VECTORS_UNUSED",
  );
});
