import {
  type Backend,
  constant,
  fromHalves,
  layerNorm,
  range,
  roundToHalves,
  type TransformerLayer,
  toHalves,
  transformerLayer,
  type Value,
  withTape,
} from "@referent/engine";
import type { Steps } from "@referent/text";
import { frozenOn } from "./frozen.ts";
import type { PretrainedEncoder, StateCache } from "./pretrained.ts";
import type { EncoderSettings } from "./settings.ts";
import { offsetsOfWindows, type Window } from "./windows.ts";

/** An encoder, as one model uses it on one back end. */
export interface Reading {
  backend: Backend;
  pretrained: PretrainedEncoder;
  settings: EncoderSettings;
}

/** After this long, the layer that is running is the last before a pause. */
const SLICE_MS = 15;

const readOver = ({ tape: { backend }, tensor }: Value, spare: Float32Array): Float32Array =>
  backend.readInto?.(tensor, spare) ?? backend.read(tensor);

function addBoth(sums: Float32Array, at: number, a: Float32Array, b: Float32Array): void {
  for (let j = 0; j < a.length; j++) sums[at + j] += a[j] + b[j];
}

/** [ids, width]: each id's vector plus its position's, normalised. */
function embed({ backend, pretrained, settings }: Reading, windows: Window[]): Float32Array {
  const { weights, architecture } = pretrained;
  const { width } = architecture;
  const frozen = frozenOn(backend, pretrained, settings.precision);
  const offsets = offsetsOfWindows(windows);
  const rows = offsets[windows.length];
  const sums = new Float32Array(rows * width);
  const type = weights.tokenTypes?.read(0, 1) ?? new Float32Array(width);
  for (const [w, { ids }] of windows.entries()) {
    sums.set(frozen.positions(ids.length), offsets[w] * width);
    for (const [i, id] of ids.entries()) addBoth(sums, (offsets[w] + i) * width, frozen.word(id), type);
  }
  const norm = frozen.norm(weights.embeddingNorm);
  return withTape(backend, "infer", (tape) =>
    readOver(layerNorm(constant(tape, rows, width, sums), norm), sums),
  );
}

/** Takes the states of `windows` through some layers, for inference. `input` is used up. */
export function* throughLayers(
  { backend, pretrained, settings }: Reading,
  windows: Window[],
  input: Float32Array,
  layers: TransformerLayer[],
): Steps<Float32Array> {
  const options = { offsets: offsetsOfWindows(windows), precision: settings.precision };
  const { width } = pretrained.architecture;
  let states = input;
  // No tensor outlives its scope, so the states cross a pause as plain values.
  for (let next = 0; next < layers.length; yield) {
    const end = performance.now() + SLICE_MS;
    states = withTape(backend, "infer", (tape) => {
      let x = constant(tape, states.length / width, width, states);
      do x = transformerLayer(x, layers[next++], options);
      while (next < layers.length && performance.now() < end);
      return readOver(x, states);
    });
  }
  return states;
}

function* throughFrozenLayers(reading: Reading, windows: Window[]): Steps<Float32Array> {
  const { backend, pretrained, settings } = reading;
  const frozen = frozenOn(backend, pretrained, settings.precision);
  const indices = Array.from(range(0, settings.frozenLayers));
  for (const index of indices) yield* frozen.load(index);
  return yield* throughLayers(reading, windows, embed(reading, windows), indices.map(frozen.layer));
}

/**
 * [ids, width]: what the embeddings and the frozen layers make of `windows`. Unless the precision is float32,
 * it is rounded to half precision, cached or not, so that a cache never changes an answer.
 */
export function* lowerStates(reading: Reading, windows: Window[], cache?: StateCache): Steps<Float32Array> {
  const { pretrained, settings } = reading;
  if (settings.frozenLayers === 0) return embed(reading, windows);
  const isExact = settings.precision === "float32";
  if (!cache) {
    const states = yield* throughFrozenLayers(reading, windows);
    return isExact ? states : roundToHalves(states);
  }

  const { width } = pretrained.architecture;
  const offsets = offsetsOfWindows(windows);
  const states = new Float32Array(offsets[windows.length] * width);
  for (const [w, window] of windows.entries()) {
    const key = [pretrained.sha256, settings.precision, settings.frozenLayers, window.ids].join();
    const size = window.ids.length * width;
    let packed = cache.get(key);
    if (!packed) {
      // Alone, since a kernel may round differently in other company, and a resumed run starts with an empty cache.
      const own = yield* throughFrozenLayers(reading, [window]);
      const stored = isExact ? own : toHalves(own);
      packed = new Int32Array(Math.ceil(stored.byteLength / 4));
      new Uint8Array(packed.buffer).set(new Uint8Array(stored.buffer, stored.byteOffset, stored.byteLength));
      cache.set(key, packed);
    }
    const { buffer, byteOffset } = packed;
    const own = isExact
      ? new Float32Array(buffer, byteOffset, size)
      : fromHalves(new Uint16Array(buffer, byteOffset, size));
    states.set(own, offsets[w] * width);
  }
  return states;
}
