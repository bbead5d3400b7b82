import { seeded } from "@referent/common";
import {
  dots,
  freshWeights,
  gradientsOf,
  parameterStore,
  read,
  referenceBackend,
  sum,
  withTape,
} from "@referent/engine";
import { expect, test } from "vitest";
import { addEncoder } from "./network.ts";
import { tinyEncoder, tinySettings } from "./tiny.fixture.ts";

const pretrained = tinyEncoder();
const text = pretrained.tokeniser.split("the cat saw a dog and she said it was the big cats".split(" "));

/** A reference back end that counts the calls of one method. */
function counting(method) {
  const plain = referenceBackend();
  const backend = { ...plain, calls: 0 };
  backend[method] = (...args) => {
    backend.calls++;
    return plain[method](...args);
  };
  return backend;
}

function build(settings, backend = referenceBackend(), files = pretrained) {
  const store = parameterStore(backend, freshWeights(1));
  const encoder = addEncoder(store, files, tinySettings(settings));
  const words = (texts, mode = "infer") =>
    withTape(backend, mode, (tape) => read(encoder.words(tape, texts)));
  return { backend, store, encoder, words };
}

function finish(steps) {
  for (let pauses = 0; ; pauses++) {
    const { done, value } = steps.next();
    if (done) return { value, pauses };
  }
}

const closeTo = (values) => Array.from(values, (value) => expect.closeTo(value, 5));

test("before training, frozen, adapted and whole layers give the same states", () => {
  const frozen = build({ precision: "float32", frozenLayers: 2 }).words([text]);
  expect(frozen.length).toBe(13 * 8);
  for (const settings of [{}, { frozenLayers: 1 }, { adapterRank: 0 }]) {
    for (const mode of ["infer", "train"]) {
      expect([...build({ precision: "float32", ...settings }).words([text], mode)]).toEqual(closeTo(frozen));
    }
  }
  expect([...build({ precision: "float32", layers: 1 }).words([text])]).not.toEqual(closeTo(frozen));
});

test("a text's states do not depend on the texts beside it", () => {
  const { words } = build({ window: 8, overlap: 2 });
  const other = pretrained.tokeniser.split(["he", "said"]);
  expect([...words([other, pretrained.tokeniser.split([]), text]).slice(2 * 8)]).toEqual([...words([text])]);
});

test("reading in steps pauses in every window, and gives the same states", () => {
  const { backend, encoder, words } = build({ window: 8, overlap: 2, frozenLayers: 1 });
  const { value, pauses } = finish(encoder.readWords(backend, text));
  expect([...value]).toEqual(closeTo(words([text])));
  expect(pauses).toBeGreaterThan(3);
});

test("a word's state is the mean of its sub-words'", () => {
  const { backend, encoder, words } = build({});
  const cats = pretrained.tokeniser.split(["cats"]);
  const pieces = finish(encoder.readPieces(backend, cats.ids)).value;
  expect([...words([cats])]).toEqual(
    closeTo(pieces.slice(0, 8).map((value, j) => (value + pieces[8 + j]) / 2)),
  );
});

test.each(["float32", "bfloat16"])(
  "in %s a cache spares the frozen layers, and changes nothing",
  (precision) => {
    const settings = { precision, frozenLayers: 1 };
    const cached = build(settings, counting("attend"), { ...pretrained, cache: new Map() });
    const uncached = build(settings).words([text]);
    expect([cached.words([text]), cached.backend.calls]).toEqual([uncached, 2]);
    expect([cached.words([text], "train"), cached.backend.calls]).toEqual([uncached, 3]);
  },
);

test("models on one back end share the frozen weights", () => {
  const backend = counting("pack");
  build({ frozenLayers: 1 }, backend).words([text]);
  expect(backend.calls).toBe(8);
  build({ frozenLayers: 0, adapterRank: 3 }, backend).words([text]);
  expect(backend.calls).toBe(8);
});

test("only the upper layers' adapters are parameters, and the head's gradient reaches them all", () => {
  const { backend, store, encoder } = build({ frozenLayers: 1 });
  expect(store.all.map(({ name }) => name)).toEqual(
    ["qkv", "merge", "expand", "contract"].flatMap((part) => [
      `encoder.1.${part}.down`,
      `encoder.1.${part}.up`,
    ]),
  );
  const moved = withTape(backend, "train", (tape) => {
    const logits = encoder.logits(encoder.words(tape, [text], seeded(1)));
    expect(logits.tensor.cols).toBe(pretrained.tokeniser.size);
    return gradientsOf(sum(dots(logits, logits))).filter(({ tensor }) => backend.sumSquares([tensor]) > 0);
  });
  // While `up` is zero, nothing depends on `down`.
  expect(moved.map(({ parameter }) => parameter.name.split(".")[3])).toEqual(["up", "up", "up", "up"]);
});

test.each([{ layers: 3 }, { frozenLayers: 3 }, { layers: 1, frozenLayers: 2 }, { window: 513 }])(
  "%o is more than the encoder has",
  (settings) => {
    expect(() => build(settings)).toThrow(/tiny: .* allows at most.*CONFIG_INVALID/);
  },
);
