// Hugging Face's tiny encoders, rebuilt from their own tensors by the product's encoder and training step.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as engine from "../../packages/engine/src/index.ts";
import { parseArchitecture } from "../../packages/models/src/encoder/architecture.ts";
import { addEncoder } from "../../packages/models/src/encoder/network.ts";
import { encoderSettingsSchema } from "../../packages/models/src/encoder/settings.ts";
import { findWeights } from "../../packages/models/src/encoder/weights.ts";
import { trainingStep } from "../../packages/training/src/step.ts";
import { expectWithin } from "./oracle.ts";

const oracle = JSON.parse(readFileSync(new URL("../peer/encoder-oracle.json", import.meta.url), "utf8"));
const texts = oracle.texts.map((ids) => Int32Array.from(ids));

function build(backend, { config, tensors, settings, start }) {
  const architecture = parseArchitecture(config, "oracle");
  const reader = {
    entries: new Map(Object.entries(tensors)),
    values: (name, from, to) => Float32Array.from(tensors[name].values.slice(from, to)),
  };
  const pretrained = {
    architecture,
    tokeniser: oracle,
    weights: findWeights(reader, architecture, "oracle"),
  };
  const store = engine.parameterStore(
    backend,
    start ? ({ name }) => Float32Array.from(start[name]) : engine.freshWeights(1),
  );
  const exact = { name: "oracle", precision: "float32", window: 8, overlap: 0, ...settings };
  return { store, encoder: addEncoder(store, pretrained, encoderSettingsSchema.parse(exact)) };
}

/** The keys' bias shifts all of a query's scores alike, so its gradient is only rounding, which Adam magnifies. */
function withoutKeyBias(name, values) {
  return [...values].filter(
    (_, i) => !name.endsWith("qkv.bias") || Math.floor((3 * i) / values.length) !== 1,
  );
}

export function encoderOracleTests(getBackend) {
  test.each(Object.entries(oracle.cases))(
    "matches PyTorch on %s: states, gradients and four AdamW steps",
    (_, expected) => {
      const backend = getBackend();
      const { store, encoder } = build(backend, expected);
      const loss = (tape) =>
        engine.crossEntropy(encoder.logits(encoder.pieces(tape, texts)), Int32Array.from(oracle.labels));

      const states = engine.withTape(backend, "infer", (tape) => engine.read(encoder.pieces(tape, texts)));
      expectWithin(states, expected.states, "states");

      engine.withTape(backend, "train", (tape) => {
        const gradients = new Map(
          engine.gradientsOf(loss(tape)).map(({ parameter, tensor }) => [parameter.name, tensor]),
        );
        expect([...gradients.keys()].sort()).toEqual(Object.keys(expected.gradients).sort());
        for (const [name, tensor] of gradients)
          expectWithin(backend.read(tensor), expected.gradients[name], name);
      });

      const adam = engine.createAdam(backend, store.all);
      const settings = { rate: 0.01, beta1: 0.9, clip: 1, decay: 0.5 };
      const losses = expected.losses.map(
        (_, i) => trainingStep(backend, adam, loss, { ...settings, step: i + 1 }).loss,
      );
      expectWithin(losses, expected.losses, "losses");
      for (const { name, tensor } of store.all) {
        expectWithin(
          withoutKeyBias(name, backend.read(tensor)),
          withoutKeyBias(name, expected.end[name]),
          name,
        );
      }
    },
  );
}
