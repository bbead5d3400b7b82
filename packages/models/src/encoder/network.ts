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

function addShare(sums: Float32Array, at: number, values: Float32Array, share: number): void {
  for (let j = 0; j < values.length; j++) sums[at + j] += share * values[j];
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

  /** Gives `take` each sub-word's state in turn, with its place among those of all the texts. */
  function* readEach(
    backend: Backend,
    texts: readonly Int32Array[],
    cache: StateCache | undefined,
    take: (state: Float32Array, piece: number) => void,
  ): Steps<void> {
    const frozen = frozenOn(backend, pretrained, precision);
    if (adapterRank > 0) for (const index of upperIndices) yield* frozen.load(index);
    const upperLayers = upper.map((layer) => layer(frozen));
    let next = 0;
    for (const windows of passesOf(windowsIn(texts), PASS_ROWS)) {
      const lower = yield* lowerStates(on(backend), windows, cache ?? pretrained.cache);
      const states = yield* throughLayers(on(backend), windows, lower, upperLayers);
      for (const row of keptRows(windows)) take(states.subarray(row * width, (row + 1) * width), next++);
      yield;
    }
  }

  function* readTexts(
    backend: Backend,
    texts: readonly Int32Array[],
    cache?: StateCache,
  ): Steps<Float32Array> {
    const kept = new Float32Array(texts.reduce((sum, ids) => sum + ids.length, 0) * width);
    yield* readEach(backend, texts, cache, (state, piece) => kept.set(state, piece * width));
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
      const means = new Float32Array(starts.length * width);
      let first = 0;
      // Neighbouring words may share a sub-word.
      yield* readEach(backend, [ids], cache, (state, piece) => {
        while (ends[first] <= piece) first++;
        for (let word = first; starts[word] <= piece; word++)
          if (piece < ends[word]) addShare(means, word * width, state, 1 / (ends[word] - starts[word]));
      });
      return means;
    },
    logits: (states) => maskedWordLogits(on(states.tape.backend), states),
    prepareLogits: (backend) => loadHead(on(backend)),
  };
}
