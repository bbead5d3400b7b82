import { type Backend, constant, read, withTape } from "@referent/engine";
import type { Steps } from "@referent/text";
import type { TransformerEncoder } from "../encoder/network.ts";
import type { StateCache, Tokeniser } from "../encoder/pretrained.ts";
import { joinIds } from "../packed.ts";
import type { Prose } from "./prose.ts";

export interface LanguageModel {
  encoder: TransformerEncoder;
  tokeniser: Tokeniser;
  /** The most pieces that it reads. */
  window: number;
}

/** The pieces on each side of the blank, as many as fit. */
export interface Surroundings {
  before: Int32Array;
  after: Int32Array;
  /** Where each word's first piece is when the blank takes one mask. -1 for a word that was cut. */
  places: number[];
}

export interface MaskedGuess {
  /** For each place in the blank, the log probability of every piece of the vocabulary. */
  pieces: Float32Array[];
  /** [pieces, width], for the whole text. */
  states: Float32Array;
}

/** A word with more pieces is scored by its first so many. */
export const MOST_PIECES = 6;
const OPENING_AND_CLOSING = 2;

/** No two passes read the same text, so there is nothing to keep. */
const NO_CACHE: StateCache = { get: () => undefined, set() {} };

/** Where the passage is too long, three quarters of the room go to what comes before the blank. */
export function surroundingsOf({ words, blank }: Prose, { tokeniser, window }: LanguageModel): Surroundings {
  const [before, after] = [tokeniser.split(words.slice(0, blank)), tokeniser.split(words.slice(blank + 1))];
  const room = window - OPENING_AND_CLOSING - MOST_PIECES;
  const keptAfter = Math.min(after.ids.length, Math.max(room >> 2, room - before.ids.length));
  const cut = Math.max(0, before.ids.length + keptAfter - room);
  const mask = before.ids.length - cut;
  return {
    before: before.ids.subarray(cut),
    after: after.ids.subarray(0, keptAfter),
    places: [
      ...Array.from(before.starts, (start) => Math.max(start - cut, -1)),
      mask,
      ...Array.from(after.starts, (start) => (start < keptAfter ? mask + 1 + start : -1)),
    ],
  };
}

/** One pass of the encoder, with these pieces and masks in the blank. */
export function* guessMasked(
  backend: Backend,
  { encoder, tokeniser }: LanguageModel,
  { before, after }: Surroundings,
  blank: number[],
): Steps<MaskedGuess> {
  const { width } = encoder;
  const { size } = tokeniser;
  const masks = blank.length;
  const ids = joinIds([before, blank, after]);
  const states = yield* encoder.readPieces(backend, ids, NO_CACHE);
  yield* encoder.prepareLogits(backend);
  const logs = withTape(backend, "infer", (tape) => {
    const masked = states.slice(before.length * width, (before.length + masks) * width);
    return read(encoder.logits(constant(tape, masks, width, masked)));
  });
  const pieces = Array.from({ length: masks }, (_, k) => normalise(logs.subarray(k * size, (k + 1) * size)));
  return { pieces, states };
}

/** Turns logits into log probabilities, in place. */
function normalise(logits: Float32Array): Float32Array {
  let [most, sum] = [Number.NEGATIVE_INFINITY, 0];
  for (let id = 0; id < logits.length; id++) most = Math.max(most, logits[id]);
  for (let id = 0; id < logits.length; id++) sum += Math.exp(logits[id] - most);
  const total = most + Math.log(sum);
  for (let id = 0; id < logits.length; id++) logits[id] -= total;
  return logits;
}

/** For each piece, the cosine between its state and the mask's, once the text's mean state is taken off both. */
export function likenessToMask(states: Float32Array, width: number, mask: number): Float32Array {
  const rows = states.length / width;
  const mean = new Float32Array(width);
  for (let i = 0; i < states.length; i++) mean[i % width] += states[i] / rows;
  const dot = (a: number, b: number): number => {
    let sum = 0;
    for (let j = 0; j < width; j++)
      sum += (states[a * width + j] - mean[j]) * (states[b * width + j] - mean[j]);
    return sum;
  };
  const own = dot(mask, mask);
  return Float32Array.from(
    { length: rows },
    (_, row) => dot(row, mask) / (Math.sqrt(own * dot(row, row)) || 1),
  );
}
