import type { Document, Span } from "@referent/text";
import type { Architecture } from "./architecture.ts";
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
}

/** The words of a run of tokens, or of the whole document. */
export function wordsOf({ text, tokens }: Pick<Document, "text" | "tokens">, run?: Span): Word[] {
  return tokens.slice(run?.start, run?.end).map(({ form, start }, i, own) => ({
    form,
    spaceBefore: i > 0 && /\s/.test(text.slice(own[i - 1].end, start)),
  }));
}
