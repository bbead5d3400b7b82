import {
  type Backend,
  type Linear,
  type Norm,
  type PackedMatrix,
  type Parameter,
  type Precision,
  type TransformerLayer,
  transformerBackend,
} from "@referent/engine";
import type { PretrainedEncoder } from "./pretrained.ts";
import { type EncoderWeights, LINEARS, type StoredMatrix, type StoredPair } from "./weights.ts";

/** An encoder's weights on a back end. Each is put there when it is first used, and then stays. */
export interface Frozen {
  /** Loads a layer that is not there yet, with a pause after each of its matrices. */
  load(index: number): Generator<void, void>;
  layer(index: number): TransformerLayer;
  /** A layer, or only its outputs from `start` up to `end`. */
  linear(stored: StoredPair, start?: number, end?: number): Linear;
  norm(stored: StoredPair): Norm;
  /** A sub-word's vector. */
  word(id: number): Float32Array;
  /** [count, width]: the vectors of a window's first positions. */
  positions(count: number): Float32Array;
}

/** Of attention and of trained weights, which change too often to be worth rounding to 8 bits. */
export const trainingPrecision = (precision: Precision): Precision =>
  precision === "int8" ? "bfloat16" : precision;

/** The table of sub-words stays in its file, but for this many that were lately used. */
const WORDS_AT_HAND = 4096;

function remember<K, V>(
  made: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const value = made.get(key) ?? make();
  made.set(key, value);
  return value;
}

function embeddingsOf({ weights, architecture }: PretrainedEncoder): Pick<Frozen, "word" | "positions"> {
  const { width, firstPosition } = architecture;
  const positions = weights.positions.read(firstPosition);
  const words = new Map<number, Float32Array>();
  return {
    word(id) {
      if (words.size > WORDS_AT_HAND) words.clear();
      return remember(words, id, () => weights.words.read(id, id + 1));
    },
    positions: (count) => positions.subarray(0, count * width),
  };
}

function freeze(plain: Backend, pretrained: PretrainedEncoder, precision: Precision): Frozen {
  const { weights, architecture } = pretrained;
  const backend = transformerBackend(plain);
  const linears = new Map<StoredPair, Map<number, Linear>>();
  const norms = new Map<StoredPair, Norm>();

  const row = (values: Float32Array): Parameter => ({
    name: "frozen",
    tensor: backend.keep(1, values.length, values),
    trained: false,
  });

  function pack(weight: StoredMatrix, start: number, end: number, backward: boolean): PackedMatrix {
    // Each token's gradient has a scale of its own, so 8 bits serve the backward pass too (Wortsman et al. 2023).
    const options = { precision, transpose: !backward };
    return backend.scope(() =>
      backend.pack(backend.tensor(end - start, weight.cols, weight.read(start, end)), options),
    );
  }

  function linear(stored: StoredPair, start = 0, end = stored.weight.rows): Linear {
    const parts = remember(linears, stored, () => new Map<number, Linear>());
    return remember(parts, start, () => {
      let backward: PackedMatrix | undefined;
      function transposed(): PackedMatrix {
        backward ??= pack(stored.weight, start, end, true);
        return backward;
      }
      const weight = { packed: pack(stored.weight, start, end, false), transposed };
      return { weight, bias: row(stored.bias.read().subarray(start, end)) };
    });
  }

  const norm = (stored: StoredPair): Norm =>
    remember(norms, stored, () => ({
      gain: row(stored.weight.read()),
      bias: row(stored.bias.read()),
      epsilon: architecture.epsilon,
    }));

  function layer(index: number): TransformerLayer {
    const stored = weights.layers[index];
    return {
      heads: architecture.heads,
      qkv: linear(stored.qkv),
      merge: linear(stored.merge),
      attentionNorm: norm(stored.attentionNorm),
      expand: linear(stored.expand),
      contract: linear(stored.contract),
      outputNorm: norm(stored.outputNorm),
    };
  }

  function* load(index: number): Generator<void, void> {
    for (const part of LINEARS) {
      if (linears.has(weights.layers[index][part])) continue;
      linear(weights.layers[index][part]);
      yield;
    }
  }

  return { load, layer, linear, norm, ...embeddingsOf(pretrained) };
}

const copies = new WeakMap<Backend, Map<EncoderWeights, Map<Precision, Frozen>>>();

/** The one copy that all models on this back end share. */
export function frozenOn(backend: Backend, encoder: PretrainedEncoder, precision: Precision): Frozen {
  const home = encoder.home ?? backend;
  const onBackend = remember(copies, home, () => new Map<EncoderWeights, Map<Precision, Frozen>>());
  const ofEncoder = remember(onBackend, encoder.weights, () => new Map<Precision, Frozen>());
  return remember(ofEncoder, precision, () => freeze(home, encoder, precision));
}
