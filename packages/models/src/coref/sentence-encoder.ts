import { concat, lookup, type Parameter, type ParameterStore, read, withTape } from "@referent/engine";
import { pennTokensOf } from "@referent/text";
import { joinIds } from "../packed.ts";
import { encoderConfigSchema } from "../sentence/config.ts";
import { createEncoder } from "../sentence/encoder.ts";
import { formIds } from "../sentence/spelling.ts";
import type { CorefConfig } from "./config.ts";
import type { TokenEncoder } from "./word-encoder.ts";

/** The small tier: each token's state in the parser's encoder, and the vector that it has for the word. */
export function createSentenceEncoder(
  store: ParameterStore,
  { sentenceEncoder: { frozen, ...sizes }, dropout }: CorefConfig,
  words: string[],
): TokenEncoder {
  const own: ParameterStore = { ...store, add: (spec) => store.add({ ...spec, frozen }) };
  const encodeSentences = createEncoder(
    own,
    encoderConfigSchema.parse({ ...sizes, dropout, wordDropout: dropout }),
    words,
  );
  const vectors = store.all.find(({ name }) => name === "words") as Parameter;
  const idsOf = formIds(words);
  const width = 2 * sizes.lstmUnits + sizes.wordDim;

  const encode: TokenEncoder["encode"] = (tape, passages, noise) => {
    const sentences = passages.flatMap(({ document, windows }) =>
      windows.flatMap((window) => window.sentences.map((run) => ({ tokens: pennTokensOf(document, run) }))),
    );
    const ids = joinIds(sentences.map(({ tokens }) => idsOf(tokens)));
    const { states } = encodeSentences(tape, sentences, frozen ? undefined : noise);
    return concat(states, lookup(tape, vectors, ids));
  };

  return {
    width,
    encode,
    *encodeInSteps(backend, passage) {
      const states = withTape(backend, "infer", (tape) => read(encode(tape, [passage])));
      yield;
      return states;
    },
  };
}
