// The PyTorch peer's tiny models, rebuilt from the product's own networks, losses and training step.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createAdam, gradientsOf, parameterStore, withTape } from "../../packages/engine/src/index.ts";
import { rankerConfigSchema } from "../../packages/models/src/ranker/config.ts";
import { rankerLoss, scoresOf } from "../../packages/models/src/ranker/lstm/loss.ts";
import { createRanker } from "../../packages/models/src/ranker/lstm/network.ts";
import { readerConfigSchema } from "../../packages/models/src/reader/config.ts";
import { attentionOf } from "../../packages/models/src/reader/fill.ts";
import { readerLoss } from "../../packages/models/src/reader/losses.ts";
import { createReader } from "../../packages/models/src/reader/network.ts";
import { trainingStep } from "../../packages/training/src/step.ts";

const cases = JSON.parse(readFileSync(new URL("../peer/oracle.json", import.meta.url), "utf8"));
const TOLERANCE = 1e-4;

const transpose = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]));

/** PyTorch keeps a matrix of [outputs, inputs] for each direction; we keep one of [inputs, outputs] for both. */
function ours(torch, name) {
  const both = (key) => [...torch[`${key}_l0`], ...torch[`${key}_l0_reverse`]];
  const special = {
    scalarScale: () => torch.scalar_scale,
    "gru.input": () => transpose(both("gru.weight_ih")),
    "gru.hidden": () => transpose(both("gru.weight_hh")),
    "gru.inputBias": () => both("gru.bias_ih"),
    "gru.hiddenBias": () => both("gru.bias_hh"),
    "lstm.input": () => transpose(both("lstm.weight_ih")).slice(0, 3),
    "lstm.fixed": () => transpose(both("lstm.weight_ih")).slice(3),
    "lstm.hidden": () => transpose(both("lstm.weight_hh")),
    "lstm.bias": () => both("lstm.bias_ih"),
  };
  const isDense = /^(ffl\d|score)\.weight$/.test(name);
  return (
    special[name]?.() ?? (isDense ? transpose(torch[name]) : (torch[name] ?? torch[`${name}.weight`]))
  ).flat();
}

function readerCase(backend, store, name, given) {
  const entityLoss = /repeat|order/.exec(name)?.[0] ?? "none";
  const config = readerConfigSchema.parse({
    task: "reader",
    dim: 3,
    entityLoss,
    entityTypes: 2,
    entityTokens: 3,
  });
  const features = given.features ? [0, 1].map((f) => ({ name: String(f), rows: 4, cols: 2 })) : [];
  const reader = createReader(store, config, { words: 10, features, scalars: features.length });
  const inputs = given.lengths.map((length, b) => {
    const words = Int32Array.from(given.words[b].slice(0, length));
    const positions = [...words.keys()];
    return {
      words,
      ids: words,
      features: features.map((_, f) => words.map((_, i) => given.features[b][i][f])),
      scalars: Float32Array.from(given.scalars?.[b].slice(0, length).flat() ?? []),
      blank: given.blanks?.[b] ?? null,
      choices: positions.filter((i) => given.allowed?.[b][i] ?? true),
      persons: positions.filter((i) => words[i] <= 3),
    };
  });
  return {
    loss: (tape) => readerLoss(tape, reader, { inputs, answers: given.answers }),
    output: () =>
      attentionOf(backend, reader, inputs).flatMap((weights, b) =>
        given.words[b].map((_, i) => weights[inputs[b].choices.indexOf(i)] ?? 0),
      ),
  };
}

function rankerCase(backend, store, _name, given) {
  const sizes = { wordDim: 3, tagDim: 2, lstmUnits: 3, ffl1Units: 4, ffl2Units: 5 };
  const ranker = createRanker(store, rankerConfigSchema.parse({ task: "ranker", ...sizes, l2: 0.01 }), {
    words: 10,
    tags: 4,
  });
  const sequences = given.words.map((words, key) => ({
    words: Int32Array.from(words.slice(0, given.lengths[key])),
    tag: given.tags[key],
    key,
  }));
  const inputs = given.heads.map((head, b) => {
    const [sentence, ...candidates] = sequences.filter((_, row) => given.owners[row] === b);
    return { sentence, candidates, head, context: Int32Array.from(given.contexts[b]) };
  });
  return {
    loss: (tape) => rankerLoss(tape, ranker, store.all, { inputs, positive: given.positive }),
    output: () => scoresOf(backend, ranker, inputs).flatMap((scores) => [...scores]),
  };
}

/** A gradient as a whole matrix, also where only some rows have one. */
function wholeGradient(backend, { parameter, tensor, rows }) {
  const values = backend.read(tensor);
  if (!rows) return values;
  const whole = new Float32Array(parameter.tensor.rows * tensor.cols);
  for (const [k, row] of rows.entries())
    whole.set(values.subarray(k * tensor.cols, (k + 1) * tensor.cols), row * tensor.cols);
  return whole;
}

export function expectWithin(actual, expected, what) {
  expect(actual.length, what).toBe(expected.length);
  expect(Math.max(...expected.map((value, i) => Math.abs(value - actual[i]))), what).toBeLessThan(TOLERANCE);
}

export function oracleTests(getBackend) {
  test.each(Object.keys(cases))("matches PyTorch on %s: outputs, gradients and four Adam steps", (name) => {
    const { inputs, weights, output, gradients, losses } = cases[name];
    const backend = getBackend();
    const store = parameterStore(backend, (spec) => Float32Array.from(ours(weights, spec.name)));
    const model = (name === "ranker" ? rankerCase : readerCase)(backend, store, name, inputs);
    expectWithin(model.output(), output.flat(), "output");

    withTape(backend, "train", (tape) => {
      const computed = gradientsOf(model.loss(tape)).map((one) => [
        one.parameter.name,
        wholeGradient(backend, one),
      ]);
      for (const [parameter, values] of computed) expectWithin(values, ours(gradients, parameter), parameter);
      expect(computed.flatMap(([, values]) => [...values]).length).toBe(
        Object.values(gradients).flat(2).length,
      );
    });

    const adam = createAdam(backend, store.all);
    const settings = { rate: 0.01, beta1: 0.7, clip: 1 };
    const seen = losses.map(
      (_, i) => trainingStep(backend, adam, model.loss, { ...settings, step: i + 1 }).loss,
    );
    expectWithin(seen, losses, "losses");
  });
}
