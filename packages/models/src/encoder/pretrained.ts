import { ReferentError } from "@referent/common";
import type { Backend } from "@referent/engine";
import type { Document, Span } from "@referent/text";
import type { Architecture } from "./architecture.ts";
import type { EncoderSettings } from "./settings.ts";
import type { EncoderWeights } from "./weights.ts";

/** A token of prose. A bare string stands for one that follows a space. */
export type Word = string | { form: string; spaceBefore: boolean };

/**
 * A text as sub-words, without the marks that open and close a window.
 * Word i is ids[starts[i]] up to ids[ends[i]], and has at least one. Neighbours such as "do" and "n't" may share one.
 */
export interface Pieces {
  ids: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
}

export interface Tokeniser {
  /** The number of ids. */
  readonly size: number;
  /** The ids that open and close a window. */
  readonly opening: number;
  readonly closing: number;
  /** The id that stands for a hidden sub-word. */
  readonly mask: number;
  /** The ids are those of the running text. Text that spells a special token, such as "[MASK]", stays text. */
  split(words: readonly Word[]): Pieces;
  /** A sub-word's letters, which are none for a special token, and whether it can begin a word. */
  spell(id: number): { text: string; startsWord: boolean };
}

/** The frozen layers' output for windows that were read before. A `Map` is one. */
export interface StateCache {
  get(key: string): Int32Array | undefined;
  set(key: string, packed: Int32Array): unknown;
}

/** An encoder's files, checked but not yet on a back end. */
export interface PretrainedEncoder {
  /** Its name on the hub, or its folder. */
  readonly name: string;
  /** Of its weights file. */
  readonly sha256: string;
  readonly architecture: Architecture;
  readonly tokeniser: Tokeniser;
  /** Models that are built on the same object and back end share one copy of the frozen weights. */
  readonly weights: EncoderWeights;
  /** Training sets this, so that each window passes the frozen layers once. */
  readonly cache?: StateCache;
  /** Where the frozen weights are kept, for models that run on forks of one back end. By default, where they run. */
  readonly home?: Backend;
}

/** A model's trained weights mean something only beside the encoder that they were trained with. */
export function refuseWrongEncoder(
  wanted: EncoderSettings | undefined,
  given: PretrainedEncoder | undefined,
  file?: string,
): void {
  if (wanted && !given) {
    throw new ReferentError({
      code: "ENCODER_NOT_FOUND",
      file,
      cause: `this model needs the encoder ${wanted.name}, which has not been opened`,
      remedy:
        "Load it in Node with `loadModel`, or give it what `readEncoder` returns. A browser cannot run it.",
    });
  }
  if (wanted?.sha256 === undefined || wanted.sha256 === given?.sha256) return;
  throw new ReferentError({
    code: "ENCODER_MISMATCH",
    file,
    cause: `the config needs an encoder whose weights have the SHA-256 ${wanted.sha256}, and those of ${given?.name} have ${given?.sha256}`,
    remedy: "Restore the encoder that the model was trained with, or train it again with this one.",
  });
}

/** The words of a run of tokens, or of the whole document. */
export function wordsOf({ text, tokens }: Pick<Document, "text" | "tokens">, run?: Span): Word[] {
  return tokens.slice(run?.start, run?.end).map(({ form, start }, i, own) => ({
    form,
    spaceBefore: i > 0 && /\s/.test(text.slice(own[i - 1].end, start)),
  }));
}
