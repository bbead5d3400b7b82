import { type Skips, seeded } from "@referent/common";
import { buildTree, flattenTree } from "@referent/corpus";
import { gradientsOf, read, referenceBackend, withTape } from "@referent/engine";
import { expect, test } from "vitest";
import { exampleOf, fit, ODD_SENTENCES, streamOf, TINY, toyTreebank } from "../sentence/toy.fixture.ts";
import { fromChains, toChains } from "./chains.ts";
import { parserConfigSchema } from "./config.ts";
import { scoreParser, toParserPrediction } from "./predictions.ts";
import { parserTask } from "./task.ts";

const config = parserConfigSchema.parse({ task: "parser", ...TINY, spanUnits: 8, labelUnits: 8 });
const backend = referenceBackend();
const set = await parserTask.pack(streamOf(toyTreebank("train", 120)), config, { skips: {} });
const trained = (epochs: number) =>
  fit(backend, set, epochs, (store) => parserTask.build(store, config, set.vocabularies));
const { network } = trained(5);
const unseen = toyTreebank("unseen", 30);

test("a tiny parser learns a toy treebank", () => {
  expect(parserTask.score(trained(0).network.predict(backend, unseen)).f1).toBeLessThan(0.3);
  expect(parserTask.score(network.predict(backend, unseen)).exactMatch).toBe(1);
});

test("it gives back unary chains, tags and a clause's function", () => {
  const examples = [
    "(S (VP (VB duck) (NP (NNP Ann))))",
    "(S (NP (NNP Omar)) (VP (VBD saw) (NP (DT a) (NN saw)) (SBAR-TMP (IN as) (S (NP (NNP Ann)) (VP (VBD left))))) (. .))",
  ].map((text) => exampleOf(text));
  expect(
    network.parse(
      backend,
      examples.map(({ tokens }) => tokens),
    ),
  ).toEqual(examples.map(({ tokens, pos, brackets }) => buildTree(tokens, pos, brackets)));
});

test("a batch parses as its members do alone", () => {
  const sentences = [...unseen.map(({ tokens }) => tokens), ...ODD_SENTENCES.slice(0, -1)];
  expect(network.parse(backend, sentences)).toEqual(
    sentences.flatMap((one) => network.parse(backend, [one])),
  );
});

test("any sentence gets a tree over all its tokens, and a long one is one clause of pieces", () => {
  const trees = network.parse(backend, ODD_SENTENCES);
  expect(trees.map(({ tokens }) => tokens)).toEqual(ODD_SENTENCES);
  expect(trees.map((tree) => flattenTree(tree).pos.length)).toEqual(
    ODD_SENTENCES.map(({ length }) => length),
  );
  const [whole, ...inner] = flattenTree(trees[trees.length - 1]).brackets;
  expect(whole).toEqual({ label: "S", start: 0, end: 2000 });
  expect(inner).toContainEqual({ label: "NP", start: 1992, end: 1994 });
});

test("every weight's gradient is the loss's slope", () => {
  const { network, parameters } = trained(1);
  const batch = set.batch(Int32Array.of(0, 1, 2));
  const loss = (): number =>
    withTape(backend, "infer", (tape) => read(network.loss(tape, batch, seeded(1)))[0]);
  const gradients = withTape(backend, "train", (tape) =>
    gradientsOf(network.loss(tape, batch, seeded(1))).map((one) => ({
      ...one,
      values: backend.read(one.tensor),
    })),
  );
  expect(gradients).toHaveLength(parameters.length);
  for (const { parameter, rows, values } of gradients) {
    const { tensor, name } = parameter;
    const steepest = values.reduce(
      (best, value, i) => (Math.abs(value) > Math.abs(values[best]) ? i : best),
      0,
    );
    const at = rows
      ? rows[Math.floor(steepest / tensor.cols)] * tensor.cols + (steepest % tensor.cols)
      : steepest;
    const weights = backend.read(tensor);
    const [above, below] = [0.005, -0.005, 0].map((step) => {
      backend.write(tensor, weights.with(at, weights[at] + step));
      return loss();
    });
    expect((above - below) / 0.01 / values[steepest], name).toBeCloseTo(1, 1);
  }
});

test("sentences without a tree, or too long, are counted and left out", async () => {
  const skips: Skips = {};
  const [one] = unseen;
  const long = exampleOf(`(NP ${"(NN cat)".repeat(13)})`, "long");
  const packed = await parserTask.pack(
    streamOf([one, { ...one, id: "bare", brackets: undefined }, long]),
    config,
    { skips },
  );
  expect(packed.size).toBe(1);
  expect(skips).toEqual({
    "no tree": { count: 1, first: ["bare"] },
    "over 12 tokens": { count: 1, first: ["long"] },
  });
});

test("chains join the phrases of one span, and keep function tags only on clauses", () => {
  const chains = toChains(exampleOf("(SBAR-TMP-CLR (S-NOM (NP-SBJ (NN rain)) (VP (VBD fell))))").brackets);
  expect(chains.map(({ label }) => label)).toEqual(["SBAR-TMP+S", "NP", "VP"]);
  expect(fromChains(chains.slice(0, 1), 10)).toEqual([
    { label: "SBAR-TMP", start: 10, end: 12 },
    { label: "S", start: 10, end: 12 },
  ]);
});

test("brackets are scored as evalb scores them", () => {
  const gold = exampleOf(
    "(S (NP-SBJ (NNP Ann)) (VP (VBD gave) (PRT (RP up)) (NP (NP (NN tea)) (PP (IN with) (NP (NN milk))))) (X (. .)))",
  );
  const { tokens, pos, brackets } = exampleOf(
    "(S (NP (NP (NNP Ann))) (VP (VBD gave) (ADVP (RB up)) (NP (NN tea)) (ADJP (IN with) (NP (NN milk))) (NN .)))",
  );
  const prediction = toParserPrediction(gold, buildTree(tokens, pos, brackets));
  // Matched: S, Ann once, VP despite the stop, PRT as ADVP, tea, milk. The X holds only punctuation.
  expect(prediction.brackets).toEqual({ found: 8, expected: 8, matched: 6 });
  const perfect = toParserPrediction(gold, buildTree(gold.tokens, gold.pos, gold.brackets));
  const treeless = toParserPrediction({ ...gold, brackets: undefined }, buildTree(tokens, pos, brackets));
  expect(scoreParser([prediction, perfect, treeless])).toEqual({
    examples: 3,
    withoutTree: 1,
    precision: 14 / 16,
    recall: 14 / 16,
    f1: 14 / 16,
    exactMatch: 0.5,
    tagAccuracy: 12 / 14,
  });
});
