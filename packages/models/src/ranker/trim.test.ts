import { candidateTokens } from "@referent/corpus";
import { expect, test } from "vitest";
import { prepare, tinyRanker } from "../examples.fixture.ts";
import { contextOf } from "./cues/context.ts";
import { factsOf } from "./cues/facts.ts";
import { fromTrees } from "./trees.fixture.ts";
import { trimmings, withTrimmings } from "./trim.ts";

// Model-written sentences.
const STORM = `(S (PP (IN After) (NP (NNS storms))) (, ,) (NP (DT the) (NN bridge)) (VP (VBD was) (VP (VBN shut)
  (, ,) (SBAR (IN although) (S (NP (PRP it)) (VP (VBD stood)))))) (. .))`;
const ODD = "(S (NP (DT This)) (VP (VBD was) (ADJP (JJ odd))) (. .))";
const clause = (subject: string): string => `(S (NP (NNS ${subject})) (VP (VBD shut)))`;

const texts = (example) => trimmings(example).map((one) => candidateTokens(example, one).join(" "));
const BRIDGE = fromTrees([STORM, ODD], 0, 1, { answer: "the bridge was shut" });

test("a clause is offered without what opens it, what trails it, or both", () => {
  expect(texts(BRIDGE)).toEqual([
    "after storms , the bridge was shut",
    "the bridge was shut , although it stood .",
    "the bridge was shut",
    "was shut",
  ]);
});

test("a clause is trimmed although the parser left its inner verb phrase without a verb", () => {
  const misparsed = STORM.replace("(VBN shut)", "(ADJP (VBN shut))");
  expect(texts(fromTrees([misparsed, ODD], 0))).toEqual(texts(BRIDGE));
});

test.each(["the bridge was n't shut", "The bridge wasn’t shut."])("%j marks the same trimmings", (answer) => {
  const example = fromTrees([STORM.replace("(VBD was)", "(VBD was) (RB n't)"), ODD], 0, 1, { answer });
  const { candidates } = withTrimmings({ ...example, antecedents: [answer] });
  const positives = candidates.filter(({ positive }) => positive);
  expect(positives.map((one) => candidateTokens(example, one).join(" "))).toEqual([
    "the bridge was n't shut",
  ]);
});

test("a trimming has its own edges and length, and its clause's role", () => {
  const choices = trimmings(BRIDGE);
  expect(factsOf(contextOf(BRIDGE), choices[2])).toMatchObject({
    first: "the",
    last: "shut",
    closes: false,
    role: "main",
    dropsLeft: "PP",
    dropsRight: ", adverbial",
  });
});

test("dropping one word makes no new answer", () => {
  const then = "(S (ADVP (RB Then)) (NP (NNS shops)) (VP (VBD shut) (PRT (RP up)) (, ,) (ADVP (RB sadly))))";
  expect(texts(fromTrees([then, ODD], 0))).toEqual(["shops shut up"]);
});

test("in the anaphor's sentence, only what ends before it is offered", () => {
  const own = `(S (NP (NNS Shops)) (VP (VBD shut) (SBAR (IN because) (S (NP (PRP it)) (VP (VBD paid)
    (SBAR (IN when) (S (NP (PRP we)) (VP (VBD left)))))))))`;
  expect(texts(fromTrees([own], 3))).toEqual(["shops shut"]);
});

test("a long list of clauses gives no more trimmings than a short one", () => {
  const list = (length: number) =>
    fromTrees([`(S ${Array.from({ length }, (_, i) => clause(`n${i}`)).join(" (, ,) ")})`, ODD], 0);
  expect(texts(list(3))).toEqual(["n0 shut , n1 shut", "n1 shut , n2 shut"]);
  expect(trimmings(list(100))).toHaveLength(trimmings(list(10)).length);
});

test.each([true, false])("with cues %s, a trimming can be learnt from and be the answer", async (cues) => {
  const [plain, trimming] = [
    await prepare(tinyRanker({ cues }), [BRIDGE]),
    await prepare(tinyRanker({ cues, trim: true }), [BRIDGE]),
  ];
  expect([plain.set.size, trimming.set.size]).toEqual([0, 1]);
  const [without, within] = [plain, trimming].map(
    ({ network, backend }) => network.predict(backend, [BRIDGE])[0],
  );
  expect(without.rank).toBeNull();
  expect(within.rank).toBeGreaterThan(0);
  expect(within.baselines).toEqual(without.baselines);
  expect(plain.network.choices(BRIDGE)).toEqual(BRIDGE.candidates);
});

test("the answer changes neither what is offered nor its score", async () => {
  const { backend, network } = await prepare(tinyRanker({ trim: true }), [BRIDGE]);
  const scored = (example) =>
    network.predict(backend, [example])[0].alternatives.map(({ text, score }) => [text, score]);
  expect(scored({ ...BRIDGE, antecedents: ["it stood"] })).toEqual(scored(BRIDGE));
});
