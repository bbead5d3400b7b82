// The product's own networks and training step, on small batches that change in size and content.
import { seeded } from "../../packages/common/src/index.ts";
import {
  createAdam,
  freshWeights,
  gradientsOf,
  parameterStore,
  range,
  withTape,
} from "../../packages/engine/src/index.ts";
import { rankerConfigSchema } from "../../packages/models/src/ranker/config.ts";
import { rankerLoss, scoresOf } from "../../packages/models/src/ranker/lstm/loss.ts";
import { createRanker } from "../../packages/models/src/ranker/lstm/network.ts";
import { readerConfigSchema } from "../../packages/models/src/reader/config.ts";
import { attentionOf } from "../../packages/models/src/reader/fill.ts";
import { readerLoss } from "../../packages/models/src/reader/losses.ts";
import { createReader } from "../../packages/models/src/reader/network.ts";
import { trainingStep } from "../../packages/training/src/step.ts";
import { cases } from "./case.ts";

const WORDS = 41;

const some = (random, most, make) => Array.from({ length: 1 + random.below(most) }, make);
const ids = (random, length, limit) => new Int32Array(length).map(() => random.below(limit));

function passage(random) {
  const length = 1 + random.below(19);
  const words = ids(random, length, WORDS).map((word) => (random.below(3) ? word : word % 4));
  const positions = [...range(0, length)];
  return {
    words,
    ids: words,
    features: [ids(random, length, 5)],
    scalars: new Float32Array(2 * length).map(random.next),
    blank: random.below(2) ? null : random.below(length),
    choices: positions.filter((i) => i === 0 || random.below(4)),
    persons: positions.filter((i) => words[i] < 4),
  };
}

export function reader(backend, store, settings) {
  const config = readerConfigSchema.parse({ task: "reader", dim: 5, entityTypes: 3, ...settings });
  const shape = { words: WORDS, features: [{ name: "tag", rows: 5, cols: 3 }], scalars: 2 };
  const network = createReader(store, config, shape);
  return {
    loss(tape, random) {
      const inputs = some(random, 9, () => passage(random));
      const answers = inputs.map(({ words, choices }) => words[choices.at(-1)]);
      return readerLoss(tape, network, { inputs, answers }, random);
    },
    predict: (random) =>
      attentionOf(
        backend,
        network,
        some(random, 9, () => passage(random)),
      ),
  };
}

export function ranker(backend, store, settings) {
  const sizes = { wordDim: 7, tagDim: 3, lstmUnits: 5, ffl1Units: 9, ffl2Units: 17 };
  const config = rankerConfigSchema.parse({ task: "ranker", ...sizes, ...settings });
  const network = createRanker(store, config, { words: WORDS, tags: 11 });
  function anaphors(random) {
    const words = () => ids(random, 1 + random.below(8), WORDS);
    const sequence = () => ({ words: words(), tag: random.below(11), key: random.below(1e6) });
    return some(random, 5, () => ({
      sentence: sequence(),
      head: random.below(WORDS),
      context: words(),
      candidates: [sequence(), ...some(random, 4, sequence)],
    }));
  }
  return {
    loss(tape, random) {
      const inputs = anaphors(random);
      const positive = inputs.map(({ candidates }) => candidates.map((_, i) => i % 3 === 1));
      return rankerLoss(tape, network, store.all, { inputs, positive }, random.bits());
    },
    predict: (random) => scoresOf(backend, network, anaphors(random)),
  };
}

/** A fresh model, and a function that trains it on one new batch. */
export function trainee(backend, build, settings) {
  const store = parameterStore(backend, freshWeights(1));
  const model = build(backend, store, settings);
  const adam = createAdam(backend, store.all);
  const train = (step, random) =>
    trainingStep(backend, adam, (tape) => model.loss(tape, random), {
      rate: 0.01,
      beta1: 0.9,
      clip: 1,
      step,
    });
  return { ...model, parameters: store.all, train };
}

function training(name, build, shapes) {
  return cases(name, { shapes, tolerance: 3e-4 }, (backend, { random }, settings) => {
    const model = trainee(backend, build, settings);
    const steps = [1, 2, 3, 4, 5, 6].map((step) => model.train(step, random));
    const gradients = withTape(backend, "train", (tape) =>
      gradientsOf(model.loss(tape, random)).map((one) => [one.parameter.name, backend.read(one.tensor)]),
    );
    // Adam turns rounding noise into whole steps where a gradient is zero, as for a shift of all scores.
    // So weights are compared by what they do: gradients, and scores less the first.
    const scores = model
      .predict(seeded("held out"))
      .flatMap((row) => [...row].map((score) => score - row[0]));
    return {
      losses: steps.map(({ loss }) => loss),
      norms: steps.map(({ gradientNorm }) => gradientNorm),
      scores,
      ...Object.fromEntries(gradients),
    };
  });
}

export const MODEL_CASES = [
  ...training("training the reader", reader, [
    { entityLoss: "none" },
    { entityLoss: "repeat" },
    { entityLoss: "order" },
    { entityLoss: "repeat", dropout: 0.3, dim: 9 },
    { rescoring: 4, dropout: 0.2 },
  ]),
  ...training("training the ranker", ranker, [
    { l2: 0, keepLstm: 1, keepFfl1: 1, keepFfl2: 1 },
    { l2: 0.01, keepInput: 0.9 },
    { aa: false, ctx: false, tag: false, cut: false, ffl1: false, ffl2: false },
  ]),
];
