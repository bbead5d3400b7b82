import type { ParameterStore } from "@referent/engine";
import { addEncoder } from "../encoder/network.ts";
import { type PretrainedEncoder, wordsOf } from "../encoder/pretrained.ts";
import type { EncoderSettings } from "../encoder/settings.ts";
import type { Passage } from "./windows.ts";
import type { TokenEncoder } from "./word-encoder.ts";

/** The base tier: the mean state of each token's sub-words. The transformer cuts a passage into its own windows. */
export function createTransformerEncoder(
  store: ParameterStore,
  pretrained: PretrainedEncoder,
  settings: EncoderSettings,
): TokenEncoder {
  const encoder = addEncoder(store, pretrained, settings);
  const split = (passage: Passage) => pretrained.tokeniser.split(wordsOf(passage.document, passage));
  return {
    width: encoder.width,
    encode: (tape, passages, noise) => encoder.words(tape, passages.map(split), noise),
    encodeInSteps: (backend, passage) => encoder.readWords(backend, split(passage)),
  };
}
