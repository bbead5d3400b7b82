import { type Random, UsageError } from "@referent/common";
import {
  type Backend,
  constant,
  gather,
  type ParameterStore,
  range,
  segmentMean,
  type Tape,
  transformerLayer,
  type Value,
} from "@referent/engine";
import { finish, type Steps } from "@referent/text";
import { frozenOn, trainingPrecision } from "./frozen.ts";
import { lowerStates, type Reading, throughLayers } from "./lower-layers.ts";
import { loadHead, maskedWordLogits } from "./masked-words.ts";
import type { Pieces, PretrainedEncoder, StateCache } from "./pretrained.ts";
import type { EncoderSettings } from "./settings.ts";
import { adaptedLayer, wholeLayer } from "./trained-layers.ts";
import { keptRows, offsetsOfWindows, passesOf, rowsOfWords, windowsOf } from "./windows.ts";

/** A pretrained transformer as part of a network. Texts may have any length. */
export interface TransformerEncoder {
  readonly width: number;
  /** [sub-words, width], with the texts end to end. `noise` is given in training, and seeds dropout. */
  pieces(tape: Tape, texts: readonly Int32Array[], noise?: Random): Value;
  /** [words, width]: the mean of each word's sub-words. */
  words(tape: Tape, texts: readonly Pieces[], noise?: Random): Value;
  /** The same states for inference, in short steps. Models that are given one `cache` run shared frozen layers once. */
  readPieces(backend: Backend, ids: Int32Array, cache?: StateCache): Steps<Float32Array>;
  readWords(backend: Backend, text: Pieces, cache?: StateCache): Steps<Float32Array>;
  /** [rows, vocabulary]: the masked language model's scores for some sub-words' states. */
  logits(states: Value): Value;
  /** Loads what `logits` needs, in short steps. Otherwise its first call does so in one. */
  prepareLogits(backend: Backend): Steps<void>;
}

/** Short texts are read together, up to this many ids. */
const PASS_ROWS = 512;

function refuseMisfit({ name, architecture }: PretrainedEncoder, settings: EncoderSettings): void {
  const most = {
    layers: architecture.layers,
    frozenLayers: settings.layers ?? architecture.layers,
    window: architecture.positions - architecture.firstPosition,
  };
  for (const key of ["layers", "frozenLayers", "window"] as const) {
    if ((settings[key] ?? 0) <= most[key]) continue;
    throw new UsageError({
      code: "CONFIG_INVALID",
      file: name,
      cause: `encoder.${key} is ${settings[key]}, and this encoder allows at most ${most[key]}`,
      remedy: `Lower encoder.${key}, or name a larger encoder.`,
    });
  }
}

const storesWithEncoders = new WeakSet<ParameterStore>();

/** Whether the network that was built on `store` reads with an encoder. */
export const hasEncoder = (store: ParameterStore): boolean => storesWithEncoders.has(store);

/** Adds the weights that training changes to `store`. Their names begin with "encoder". */
export function addEncoder(
  store: ParameterStore,
  pretrained: PretrainedEncoder,
  settings: EncoderSettings,
): TransformerEncoder {
  refuseMisfit(pretrained, settings);
  storesWithEncoders.add(store);
  const { width, layers } = pretrained.architecture;
  const { adapterRank, precision } = settings;
  const upperIndices = range(settings.frozenLayers, settings.layers ?? layers);
  const upper = Array.from(upperIndices, (index) =>
    adapterRank > 0
      ? adaptedLayer(store, pretrained, index, adapterRank)
      : wholeLayer(store, pretrained, index),
  );
  const on = (backend: Backend): Reading => ({ backend, pretrained, settings });
  const windowsIn = (texts: readonly Int32Array[]) =>
    texts.flatMap((ids) => windowsOf(ids, pretrained.tokeniser, settings));

  function* readTexts(
    backend: Backend,
    texts: readonly Int32Array[],
    cache = pretrained.cache,
  ): Steps<Float32Array> {
    const frozen = frozenOn(backend, pretrained, precision);
    if (adapterRank > 0) for (const index of upperIndices) yield* frozen.load(index);
    const upperLayers = upper.map((layer) => layer(frozen));
    const kept = new Float32Array(texts.reduce((sum, ids) => sum + ids.length, 0) * width);
    let next = 0;
    for (const windows of passesOf(windowsIn(texts), PASS_ROWS)) {
      const lower = yield* lowerStates(on(backend), windows, cache);
      const states = yield* throughLayers(on(backend), windows, lower, upperLayers);
      for (const row of keptRows(windows))
        kept.set(states.subarray(row * width, (row + 1) * width), width * next++);
      yield;
    }
    return kept;
  }

  function pieces(tape: Tape, texts: readonly Int32Array[], noise?: Random): Value {
    const { backend } = tape;
    const asValue = (states: Float32Array): Value => constant(tape, states.length / width, width, states);
    const windows = windowsIn(texts);
    if (!tape.recording || windows.length === 0) return asValue(finish(readTexts(backend, texts)));
    const options = { offsets: offsetsOfWindows(windows), precision: trainingPrecision(precision) };
    let states = asValue(finish(lowerStates(on(backend), windows, pretrained.cache)));
    for (const layer of upper) {
      const dropout = noise && { rate: settings.dropout, seed: noise.bits() };
      states = transformerLayer(states, layer(frozenOn(backend, pretrained, precision)), {
        ...options,
        dropout,
      });
    }
    return gather(states, keptRows(windows));
  }

  return {
    width,
    pieces,
    words(tape, texts, noise) {
      const { rows, offsets } = rowsOfWords(texts);
      const all = texts.map(({ ids }) => ids);
      return segmentMean(gather(pieces(tape, all, noise), rows), offsets);
    },
    readPieces: (backend, ids, cache) => readTexts(backend, [ids], cache),
    *readWords(backend, { ids, starts, ends }, cache) {
      const states = yield* readTexts(backend, [ids], cache);
      const means = new Float32Array(starts.length * width);
      for (const [word, start] of starts.entries()) {
        const share = 1 / (ends[word] - start);
        for (let piece = start; piece < ends[word]; piece++) {
          for (let j = 0; j < width; j++) means[word * width + j] += share * states[piece * width + j];
        }
        if (word % PASS_ROWS === PASS_ROWS - 1) yield;
      }
      return means;
    },
    logits: (states) => maskedWordLogits(on(states.tape.backend), states),
    prepareLogits: (backend) => loadHead(on(backend)),
  };
}
