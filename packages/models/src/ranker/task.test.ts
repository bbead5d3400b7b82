import { seeded } from "@referent/common";
import { gradientsOf, range, read, withTape } from "@referent/engine";
import { expect, test } from "vitest";
import { ANAPHORA, anaphora, prepare, tinyRanker } from "../examples.fixture.ts";
import { rankerLoss, scoresOf } from "./lstm/loss.ts";
import { createRanker } from "./lstm/network.ts";
import { scoreRanker, toPrediction } from "./predictions.ts";

test("neither the order of candidates, nor longer neighbours, nor the labels change a score", async () => {
  const { backend, network } = await prepare(tinyRanker(), ANAPHORA);
  const [example] = ANAPHORA;
  const [alone] = network.scores(backend, [example]);
  const candidates = example.candidates.toReversed().map((one) => ({ ...one, positive: !one.positive }));
  const long = anaphora("we ".repeat(30).trim(), "this", [[0, 30, "S"]]);
  const [, among] = network.scores(backend, [long, { ...example, candidates, antecedents: [] }]);
  expect(among.toReversed()).toEqual(alone);
  expect(new Set(alone).size).toBe(4);
});

test("with dropout, scoring two candidates again gives the loss of scoring them all", async () => {
  const config = tinyRanker({ l2: 0, keepInput: 0.8 });
  const { backend, set, store } = await prepare(config, ANAPHORA);
  const ranker = createRanker(store, config, { words: 40, tags: 9 });
  const batch = set.batch(range(0, 3));
  const expected = (seed) =>
    scoresOf(backend, ranker, batch.inputs, seed).reduce((total, scores, b) => {
      const best = (label) => Math.max(...scores.filter((_, i) => batch.positive[b][i] === label));
      return total + Math.max(0, 1 + best(false) - best(true));
    }, 0);
  const loss = withTape(backend, "train", (tape) => read(rankerLoss(tape, ranker, [], batch, 5))[0]);
  expect(loss).toBeCloseTo(expected(5), 5);
  expect(loss).not.toBeCloseTo(expected(6), 3);
});

test("word vectors are frozen, forget biases start at 1, and other biases at 0", async () => {
  const { backend, network, set, store } = await prepare(tinyRanker(), ANAPHORA);
  const bias = backend.read(store.all.find(({ name }) => name === "lstm.bias").tensor);
  expect(bias.join("")).toBe("000111000000".repeat(2));
  withTape(backend, "train", (tape) => {
    const gradients = gradientsOf(network.loss(tape, set.batch(range(0, 3)), seeded(1)));
    expect(gradients.map(({ parameter }) => parameter.name)).not.toContain("words");
  });
});

test("equal batches share their numbers of positives and negatives; free ones need not", async () => {
  const examples = [...ANAPHORA, ...ANAPHORA];
  const sorted = (batches) => batches.map((batch) => batch.toSorted().join()).sort();
  expect(sorted((await prepare(tinyRanker(), examples)).epoch())).toEqual(["0,3", "1,4", "2,5"]);
  expect(sorted((await prepare(tinyRanker({ batching: "free" }), examples)).epoch())).toEqual([
    "0,1,2,3,4,5",
  ]);
});

test("a tie never favours a positive", () => {
  expect(toPrediction(ANAPHORA[0], [1, 1, 1, 0])).toMatchObject({ rank: 3, correct: false });
  expect(toPrediction(ANAPHORA[1], [2, 2])).toMatchObject({
    rank: 2,
    correct: false,
    prediction: "the bridge",
  });
});

test("an unusable example, or one without a positive, is a miss and is not dropped", async () => {
  const { backend, network } = await prepare(tinyRanker(), ANAPHORA);
  const broken = { ...ANAPHORA[1], tokens: [], context: [], candidates: [], unusable: "unbalanced tree" };
  const hopeless = anaphora("a b", "this", [[0, 1, "S"]], { anaphorType: "nominal", shellNoun: "fact" });
  const right = toPrediction({ ...ANAPHORA[0], previousSentenceRight: true }, [0, 1, 0, 0]);
  const scores = scoreRanker([
    ...network.predict(backend, [broken, hopeless]),
    right,
    toPrediction(ANAPHORA[1], [0, 1]),
  ]);
  expect(scores).toMatchObject({
    examples: 4,
    successAt: { 1: 0.25, 2: 0.5, 3: 0.5, 4: 0.5 },
    hasPositive: 0.5,
    baselines: { previousSentence: 0.25 },
    byAnaphorType: { nominal: { examples: 1 }, pronominal: { examples: 3 } },
    byShellNoun: { fact: { examples: 1 } },
    unusable: { "unbalanced tree": 1 },
  });
});

test("the TAG baseline is the chance of drawing a positive among clause-like candidates", () => {
  const { tag } = toPrediction(ANAPHORA[0], [0, 0, 0, 0]).baselines;
  expect(Object.values(tag)).toEqual([1 / 3, 2 / 3, 1, 1].map((value) => expect.closeTo(value)));
});
