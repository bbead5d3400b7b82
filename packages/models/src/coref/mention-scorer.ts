import { AGREEMENTS } from "@referent/cast";
import { ENTITY_TYPES } from "@referent/corpus";
import { dense, denseLayer, elu, type ParameterStore, read, type Value } from "@referent/engine";
import type { Span } from "@referent/text";
import { softmax } from "../chances.ts";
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
  classes: Float32Array;
  agreements: Float32Array;
  /** A clause can be an antecedent, and has none itself. */
  isClause: boolean;
}

const LEAST_CHANCE = 0.1;
/** Bounds the work of a network that is still untrained. Prose has under a third. */
const MOST_HEADS_A_WORD = 0.5;
/** Few clauses are ever referred to, so a sentence's likeliest are kept however unlikely they are. */
const CLAUSES_A_SENTENCE = 2;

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

/** A sentence's likely heads. `first` is the row of its first word in `classes`, which are chances. */
function chooseInSentence(
  classes: Float32Array,
  first: number,
  length: number,
): { row: number; isClause: boolean }[] {
  const asClause = (row: number): number => classes[row * CLASSES.length + CLAUSE];
  const asPhrase = (row: number): number => 1 - classes[row * CLASSES.length + NOTHING] - asClause(row);
  const rows = Array.from({ length }, (_, i) => first + i);
  const heads = rows
    .filter((row) => asPhrase(row) > LEAST_CHANCE)
    .sort((a, b) => asPhrase(b) - asPhrase(a))
    .slice(0, Math.ceil(MOST_HEADS_A_WORD * length) + 1);
  const clauses = rows
    .filter((row) => !heads.includes(row))
    .sort((a, b) => asClause(b) - asClause(a))
    .slice(0, CLAUSES_A_SENTENCE);
  return [...heads, ...clauses]
    .sort((a, b) => a - b)
    .map((row) => ({ row, isClause: clauses.includes(row) }));
}

function chancesOf(logits: Value): Float32Array {
  const [values, { rows, cols }] = [read(logits), logits.tensor];
  for (let row = 0; row < rows; row++) softmax(values, row * cols, (row + 1) * cols);
  return values;
}

/** Each passage's likely heads, in order. */
export function chooseCandidates(passages: Passage[], scores: WordScores): Candidate[][] {
  const [classes, agreements] = [chancesOf(scores.classes), chancesOf(scores.agreements)];
  const rowOf = (chances: Float32Array, row: number, width: number): Float32Array =>
    chances.subarray(row * width, (row + 1) * width);
  let next = 0;
  function candidatesIn(within: Span): Candidate[] {
    const first = next;
    next += lengthOf(within);
    return chooseInSentence(classes, first, lengthOf(within)).map(({ row, isClause }) => ({
      head: within.start + row - first,
      row,
      within,
      classes: rowOf(classes, row, CLASSES.length),
      agreements: rowOf(agreements, row, AGREEMENTS.length),
      isClause,
    }));
  }
  return passages.map(({ windows }) => windows.flatMap(({ sentences }) => sentences.flatMap(candidatesIn)));
}
