import { concat, lookup, type Parameter, type ParameterStore } from "@referent/engine";
import { pennTokensOf } from "@referent/text";
import { encoderConfigSchema } from "../sentence/config.ts";
import { createEncoder } from "../sentence/encoder.ts";
import { formOf } from "../sentence/spelling.ts";
import { idsOf } from "../vocabulary.ts";
import type { CorefConfig } from "./config.ts";
import type { TokenEncoder } from "./word-encoder.ts";

/** The small tier: each token's state in the parser's encoder, and the vector that it has for the word. */
export function createSentenceEncoder(
  store: ParameterStore,
  { frozen, ...sizes }: CorefConfig["sentenceEncoder"],
  words: string[],
): TokenEncoder {
  const own: ParameterStore = { ...store, add: (spec) => store.add({ ...spec, frozen }) };
  const encodeSentences = createEncoder(own, encoderConfigSchema.parse(sizes), words);
  const vectors = store.all.find(({ name }) => name === "words") as Parameter;
  const idOf = idsOf(words);
  return {
    width: 2 * sizes.lstmUnits + sizes.wordDim,
    encode(tape, passages, noise) {
      const sentences = passages.flatMap(({ document, windows }) =>
        windows.flatMap((window) => window.sentences.map((run) => ({ tokens: pennTokensOf(document, run) }))),
      );
      const ids = Int32Array.from(sentences.flatMap(({ tokens }) => tokens.map(formOf).map(idOf)));
      const { states } = encodeSentences(tape, sentences, frozen ? undefined : noise);
      return concat(states, lookup(tape, vectors, ids));
    },
  };
}
