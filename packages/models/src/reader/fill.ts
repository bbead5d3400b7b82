import { type Backend, logSoftmax, read, withTape } from "@referent/engine";
import type { Vocabularies } from "../vocabulary.ts";
import { createEncoder } from "./encode.ts";
import { lexiconMaker } from "./lexicon.ts";
import { attend, encode, type Reader, type ReaderInput } from "./network.ts";
import { createSymbols, type Question, toPassage } from "./passage.ts";

export interface Filling {
  /** Likeliest first, each spelt as where it drew most attention. Listed candidates that are absent come last. */
  candidates: { word: string; probability: number }[];
  /** The attention on each of the question's tokens. */
  attention: Float32Array;
  /** The probability that the answer is in the passage, from a model that can tell. Others take it for granted. */
  inText?: number;
}

/** Attention over each passage's choices. */
export function attentionOf(backend: Backend, reader: Reader, inputs: ReaderInput[]): Float32Array[] {
  if (inputs.length === 0) return [];
  return withTape(backend, "infer", (tape) => {
    const { scores, offsets } = attend(reader, inputs, encode(tape, reader, inputs));
    const attention = read(logSoftmax(scores, offsets)).map(Math.exp);
    return inputs.map((_, b) => attention.subarray(offsets[b], offsets[b + 1]));
  });
}

/** Attention sum: a word's probability is the total over its positions. */
function sumByWord(question: Question, input: ReaderInput, weights: ArrayLike<number>): Filling {
  const { tokens, blank } = question;
  const cut =
    blank === null || input.blank === null ? tokens.length - input.words.length : blank - input.blank;
  const attention = new Float32Array(tokens.length);
  const byWord = new Map<number, { best: number; probability: number }>();
  for (const [k, choice] of input.choices.entries()) {
    if (choice === input.blank) continue;
    const position = cut + choice;
    attention[position] = weights[k];
    const entry = byWord.get(input.words[choice]) ?? { best: position, probability: 0 };
    entry.probability += weights[k];
    if (weights[k] > attention[entry.best]) entry.best = position;
    byWord.set(input.words[choice], entry);
  }
  const found = [...byWord.values()].map(({ best, probability }) => ({
    word: tokens[best],
    probability: Math.min(probability, 1),
  }));
  const present = new Set(found.map(({ word }) => word.toLowerCase()));
  const missing = (question.candidates ?? []).filter((word) => !present.has(word.toLowerCase()));
  const candidates = [...found, ...missing.map((word) => ({ word, probability: 0 }))];
  candidates.sort((a, b) => b.probability - a.probability);
  const absence = input.choices.indexOf(input.blank ?? -1);
  return { attention, candidates, ...(absence >= 0 && { inText: 1 - weights[absence] }) };
}

export type Fill = (backend: Backend, questions: Question[]) => Filling[];

export function createFill(reader: Reader, vocabularies: Vocabularies): Fill {
  const lexiconOf = lexiconMaker(vocabularies);
  const encoder = createEncoder(reader.config, vocabularies);
  return (backend, questions) => {
    const symbols = createSymbols();
    const passages = questions.map((question) => toPassage(question, symbols, reader.config));
    const lexicon = lexiconOf(symbols);
    const inputs = passages.map((passage) => encoder.encode(passage, lexicon));
    const answerable = inputs.filter(({ choices }) => choices.length > 0);
    const attention = attentionOf(backend, reader, answerable);
    return inputs.map((input, b) =>
      sumByWord(questions[b], input, attention[answerable.indexOf(input)] ?? []),
    );
  };
}
