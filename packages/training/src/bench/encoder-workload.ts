import { seeded } from "@referent/common";
import {
  constant,
  dots,
  type Linear,
  type Norm,
  offsetsOf,
  type Parameter,
  type ParameterStore,
  type Precision,
  scale,
  sum,
  type TransformerBackend,
  type TransformerLayer,
  transformerBackend,
  transformerLayer,
} from "@referent/engine";
import type { Workload } from "./measure.ts";

// The work of tooling/peer/bench_encoder.py, on the layers that a pretrained encoder uses.

const [BATCH, TOKENS, HEADS] = [4, 256, 12];
const DROPOUT = 0.1;
const DECAY = 0.01;

interface Shape {
  depth: number;
  width: number;
  training: boolean;
  precision: Precision;
}

/** Makes a layer's weight out of its values. */
type Holder = (name: string, rows: number, cols: number, values: Float32Array) => Linear["weight"];

const inStore =
  (store: ParameterStore, frozen = false) =>
  (name: string, rows: number, cols: number, values: Float32Array): Parameter =>
    store.add({ name, rows, cols, initialise: () => values, frozen });

const packedOn =
  (backend: TransformerBackend, precision: Precision): Holder =>
  (_, rows, cols, values) => {
    const pack = (transpose: boolean) =>
      backend.scope(() => backend.pack(backend.tensor(rows, cols, values), { precision, transpose }));
    return { packed: pack(false), transposed: () => pack(true) };
  };

/** Every matrix is cut from one list of random values, as drawing them all would take longer than the timing. */
function createLayers(
  store: ParameterStore,
  { depth, width, training }: Shape,
  hold: Holder,
): TransformerLayer[] {
  const random = seeded("encoder workload");
  const values = new Float32Array(4 * width * width + depth).map(
    () => (2 * random.next() - 1) / Math.sqrt(width),
  );
  return Array.from({ length: depth }, (_, i) => {
    const filled = (name: string, cols: number, value: number): Parameter =>
      inStore(store, !training)(`${i}.${name}`, 1, cols, new Float32Array(cols).fill(value));
    const norm = (name: string): Norm => ({
      gain: filled(`${name}.gain`, width, 1),
      bias: filled(`${name}.bias`, width, 0),
      epsilon: 1e-5,
    });
    const linear = (name: string, rows: number, cols: number): Linear => ({
      weight: hold(`${i}.${name}.weight`, rows, cols, values.subarray(i, i + rows * cols)),
      bias: filled(`${name}.bias`, cols, 0),
    });
    return {
      heads: HEADS,
      qkv: linear("qkv", width, 3 * width),
      merge: linear("merge", width, width),
      attentionNorm: norm("attentionNorm"),
      expand: linear("expand", width, 4 * width),
      contract: linear("contract", 4 * width, width),
      outputNorm: norm("outputNorm"),
    };
  });
}

function encoder(store: ParameterStore, shape: Shape): Workload {
  const { width, training, precision } = shape;
  const size = BATCH * TOKENS * width;
  const inputs = new Float32Array(size).map(seeded("encoder inputs").normal);
  const offsets = offsetsOf(Array(BATCH).fill(TOKENS));
  let layers = training ? createLayers(store, shape, inStore(store)) : undefined;
  return {
    examples: BATCH,
    tokens: BATCH * TOKENS,
    inference: !training,
    decay: DECAY,
    loss(tape, noise) {
      // Packing needs the back end, and is done in the first step, which is not timed.
      layers ??= createLayers(store, shape, packedOn(transformerBackend(tape.backend), precision));
      const mask = () => (training ? { rate: DROPOUT, seed: noise.bits() } : undefined);
      let x = constant(tape, BATCH * TOKENS, width, inputs);
      for (const layer of layers) {
        x = transformerLayer(x, layer, { offsets, precision, dropout: mask(), innerDropout: mask() });
      }
      return training ? scale(sum(dots(x, x)), 1 / size) : x;
    },
  };
}

const NAME = /^encoder-(6x384|12x768)-(infer|train)(?:-(float32|bfloat16))?$/;

/** Inference is in int8 and training in bfloat16, unless the name ends in another precision. */
export function findEncoderWorkload(name: string): ((store: ParameterStore) => Workload) | undefined {
  const [, size, mode, chosen] = NAME.exec(name) ?? [];
  if (!size) return undefined;
  const [depth, width] = size.split("x").map(Number);
  const training = mode === "train";
  const precision = (chosen ?? (training ? "bfloat16" : "int8")) as Precision;
  return (store) => encoder(store, { depth, width, training, precision });
}
