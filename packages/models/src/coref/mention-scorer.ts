import { AGREEMENTS } from "@referent/cast";
import { ENTITY_TYPES } from "@referent/corpus";
import { dense, denseLayer, elu, type ParameterStore, read, type Value } from "@referent/engine";
import type { Span } from "@referent/text";
import { lengthOf, type Passage } from "./windows.ts";

/** What a word may be the head of. */
export const CLASSES = [...ENTITY_TYPES, "clause", "nothing"] as const;
export const CLAUSE = CLASSES.indexOf("clause");
export const NOTHING = CLASSES.indexOf("nothing");

export interface WordScores {
  /** [tokens, CLASSES] */
  classes: Value;
  /** [tokens, AGREEMENTS]: which pronoun would stand for the mention. */
  agreements: Value;
}

/** A word that may head a mention. */
export interface Head {
  /** Its position in the document. */
  head: number;
  /** Its row of the states. */
  row: number;
  /** The tokens that its mention must lie in. */
  within: Span;
}

export interface Candidate extends Head {
  /** The probabilities of CLASSES and of AGREEMENTS. */
  classes: ArrayLike<number>;
  agreements: ArrayLike<number>;
  /** A clause can be an antecedent, and has none itself. */
  isClause: boolean;
}

const LEAST_CHANCE = 0.1;
/** Bounds the work of a network that is still untrained. Prose has under a third. */
const MOST_HEADS_A_WORD = 0.5;
/** Few clauses are ever referred to, so a sentence's likeliest are kept however unlikely they are. */
const CLAUSES_A_SENTENCE = 2;

export function softmax(logits: Float32Array): Float32Array {
  let largest = Number.NEGATIVE_INFINITY;
  for (const logit of logits) largest = Math.max(largest, logit);
  const weights = logits.map((logit) => Math.exp(logit - largest));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** The chance that a word heads a noun phrase that refers. */
export const chanceOf = ({ classes }: Candidate): number => 1 - classes[NOTHING] - classes[CLAUSE];

export function createMentionScorer(store: ParameterStore, width: number): (states: Value) => WordScores {
  const hidden = denseLayer(store, "word.hidden", width, width / 2);
  const classes = denseLayer(store, "word.classes", width / 2, CLASSES.length);
  const agreements = denseLayer(store, "word.agreements", width / 2, AGREEMENTS.length);
  return (states) => {
    const words = elu(dense(states, hidden));
    return { classes: dense(words, classes), agreements: dense(words, agreements) };
  };
}

function chooseInSentence(words: Candidate[]): Candidate[] {
  const heads = words
    .filter((word) => chanceOf(word) > LEAST_CHANCE)
    .sort((a, b) => chanceOf(b) - chanceOf(a))
    .slice(0, Math.ceil(MOST_HEADS_A_WORD * words.length) + 1);
  const clauses = words
    .filter((word) => !heads.includes(word))
    .sort((a, b) => b.classes[CLAUSE] - a.classes[CLAUSE])
    .slice(0, CLAUSES_A_SENTENCE)
    .map((word) => ({ ...word, isClause: true }));
  return [...heads, ...clauses].sort((a, b) => a.head - b.head);
}

/** Each passage's likely heads, in order. */
export function chooseCandidates(passages: Passage[], scores: WordScores): Candidate[][] {
  const [classes, agreements] = [read(scores.classes), read(scores.agreements)];
  const rowOf = (logits: Float32Array, row: number, width: number): Float32Array =>
    softmax(logits.subarray(row * width, (row + 1) * width));
  let rows = 0;
  const wordsOf = (within: Span): Candidate[] =>
    Array.from({ length: lengthOf(within) }, (_, i) => {
      const row = rows++;
      return {
        head: within.start + i,
        row,
        within,
        classes: rowOf(classes, row, CLASSES.length),
        agreements: rowOf(agreements, row, AGREEMENTS.length),
        isClause: false,
      };
    });
  return passages.map(({ windows }) =>
    windows.flatMap(({ sentences }) => sentences.flatMap((sentence) => chooseInSentence(wordsOf(sentence)))),
  );
}
