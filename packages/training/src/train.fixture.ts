import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeSafetensors, referenceBackend } from "@referent/engine";
import { decodeModel } from "@referent/models";
import { scratch } from "@referent/testing";
import { CLOZE, tinyReader } from "../../models/src/examples.fixture.ts";

/** Three epochs of two steps. */
export function training(config = {}, more = {}) {
  const examples = (path) => ({
    path,
    sha256: path,
    async *read() {
      yield* CLOZE;
    },
  });
  return {
    config: tinyReader({ batchSize: 2, epochs: 3, learningRate: 0.03, dropout: 0.1, ...config }),
    data: { train: examples("train"), valid: examples("valid") },
    out: join(scratch(), "run"),
    backend: referenceBackend(),
    seed: 1,
    ...more,
  };
}

export const tensorsIn = (...path) => decodeSafetensors(readFileSync(join(...path)), "test").tensors;

export const bestOf = (out) =>
  decodeModel(join(out, "best"), async (name) => readFileSync(join(out, "best", name)));

/** A back end that calls `hook` at each training step. */
export function onEachStep(hook) {
  const backend = referenceBackend();
  let step = 0;
  return { ...backend, sumSquares: (tensors) => hook(++step) ?? backend.sumSquares(tensors) };
}
