// What one model makes of a text, kept so that another can learn from it.
import type { LinkedCandidate } from "@referent/cast";
import { ReferentError } from "@referent/common";
import type { DocumentExample, Guesses } from "@referent/corpus";
import type { Backend } from "@referent/engine";
import type { Document, Steps } from "@referent/text";
import type { ChunkStore } from "../packed.ts";
import { linkDocument } from "./link.ts";
import type { Coref } from "./network.ts";

/** States are kept as bytes, of which this many make their root mean square. */
const LEVELS = 24;

export interface Taught {
  /** By the position of the mention's head. */
  byHead: Map<number, Guesses["mentions"][number]>;
  /** [tokens, width]: the teacher's states for a run of tokens, and their root mean square over the whole text. */
  statesOf(start: number, end: number): Float32Array;
  size: number;
}

const rounded = (chance: number): number => Math.round(1000 * chance) / 1000;

function packStates(passages: Float32Array[]): Pick<Guesses, "states" | "step"> {
  const total = (of: (states: Float32Array) => number) => passages.reduce((sum, one) => sum + of(one), 0);
  const squares = total((states) => states.reduce((sum, value) => sum + value * value, 0));
  const step = Math.sqrt(squares / total(({ length }) => length)) / LEVELS || 1;
  const letters = passages.flatMap((states) =>
    Array.from(
      Uint8ClampedArray.from(states, (value) => 128 + value / step),
      (byte) => String.fromCharCode(byte),
    ),
  );
  return { states: btoa(letters.join("")), step };
}

export function* guess(backend: Backend, coref: Coref, document: Document): Steps<Guesses> {
  const [passages, found] = [[] as Float32Array[], [] as LinkedCandidate[]];
  yield* linkDocument(backend, coref, document, {
    onPassage(mentions, states) {
      found.push(...mentions);
      passages.push(states);
    },
  });
  const mentions = found.map(({ head, start, end, classes, agreements, links }) => ({
    head,
    start,
    end,
    classes: Array.from(classes, rounded),
    agreements: Array.from(agreements, rounded),
    links: links.map(({ antecedent, probability }): [number, number] => [antecedent, rounded(probability)]),
  }));
  return { mentions, ...packStates(passages) };
}

export function taughtBy(
  { id }: DocumentExample,
  { mentions, states, step }: Guesses,
  { tokens }: Document,
  width: number,
  store: ChunkStore,
): Taught {
  const letters = atob(states);
  if (letters.length !== tokens.length * width) {
    throw new ReferentError({
      code: "EXAMPLE_BAD_ANNOTATION",
      cause: `the guesses of ${id} hold ${letters.length} states, and its ${tokens.length} tokens need ${width} each`,
      remedy: "Give the model its teacher's `contextUnits`, or run `referent mine passages` again.",
    });
  }
  const words = new Int32Array(Math.ceil(letters.length / 4));
  const bytes = new Uint8Array(words.buffer);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  const [read, { length }] = [store(words), words];
  return {
    byHead: new Map(mentions.map((mention) => [mention.head, mention])),
    size: step * LEVELS,
    statesOf(start, end) {
      const { buffer, byteOffset } = read(0, length);
      const own = new Uint8Array(buffer, byteOffset + start * width, (end - start) * width);
      const values = new Float32Array(own.length);
      for (let i = 0; i < own.length; i++) values[i] = (own[i] - 128) * step;
      return values;
    },
  };
}
