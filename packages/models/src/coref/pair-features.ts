// What the pair scorer is told of an anaphor `a` and an earlier mention `b`. Stored weights depend on the order.
import { KINDS } from "@referent/cast";
import type { Mention } from "./mention.ts";
import { CLAUSE, chanceOf } from "./mention-scorer.ts";

/** Of the mentions between the two, how many have `b`'s head, and how many agree with `a` in gender and number. */
export interface Between {
  sameHead: number;
  agreeing: number;
}

type Feature = (a: Mention, b: Mention, between: Between) => number | boolean;

/** 0, 1, 2, 3 and 4 stand alone, and then each bucket is twice as wide as the last. */
export function bucket(distance: number, buckets: number): number {
  return Math.min(buckets - 1, distance < 5 ? distance : 34 - Math.clz32(distance));
}

function dot(a: Float32Array, b: Float32Array, length: number): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[i] * b[i];
  return sum;
}

export const agreementOf = (a: Mention, b: Mention): number =>
  dot(a.agreements, b.agreements, a.agreements.length);

const adds = (a: Mention, b: Mention): boolean => a.words.some((word) => !b.words.includes(word));
const contains = (a: Mention, b: Mention): boolean => a.start <= b.head && b.head < a.end;

export const sharesName = (a: Mention, b: Mention): boolean =>
  a.names.length > 0 && b.names.length > 0 && a.names.some((name) => b.names.includes(name));

function quoting(a: Mention, b: Mention): number {
  if (a.quote < 0 || b.quote < 0) return Number(a.quote >= 0) + 2 * Number(b.quote >= 0);
  return 4 + Math.min(a.quote - b.quote, 5);
}

/** How `mention` stands to the speaker of the quote that `quoted` is in: unknown, the same, alike or unlike. */
function likenessToSpeaker(quoted: Mention, mention: Mention | undefined): number {
  const { speaker } = quoted;
  if (!speaker || !mention) return 0;
  if (speaker === mention) return 1;
  if (speaker.word === mention.word && speaker.gender === mention.gender) return 2;
  return agreementOf(speaker, mention) > 0.5 ? 3 : 4;
}

/** Each has this many values, and sets one column. */
const CATEGORIES: [values: number, of: Feature][] = [
  [12, (a, b) => bucket(a.head - b.head, 12)],
  [8, (a, b) => bucket(a.sentence - b.sentence, 8)],
  [6, (a, b) => bucket(a.paragraph - b.paragraph, 6)],
  [10, (a, b) => bucket(a.index - b.index, 10)],
  [KINDS.length, (a) => KINDS.indexOf(a.kind)],
  [KINDS.length, (_, b) => KINDS.indexOf(b.kind)],
  [10, quoting],
  [5, (a, b) => likenessToSpeaker(a, b)],
  [5, (a, b) => likenessToSpeaker(b, a)],
  [5, (a, b) => likenessToSpeaker(a, b.speaker)],
  [7, (_, b) => bucket(b.repeats, 7)],
  [3, (_a, _b, { sameHead }) => Math.min(sameHead, 2)],
  [6, (_a, _b, { agreeing }) => bucket(agreeing, 6)],
];

/** Each is one column, which is zero if either mention is a pronoun. */
const WORDINGS: Feature[] = [
  (a, b) => a.phrase === b.phrase,
  (a, b) => a.wordId === b.wordId,
  (a, b) => a.wordId === b.wordId && adds(a, b),
  (a, b) => a.wordId === b.wordId && adds(b, a),
  (a, b) => a.wordId !== b.wordId && b.words.includes(a.word),
  (a, b) => a.wordId !== b.wordId && a.words.includes(b.word),
  (a, b) => a.wordId !== b.wordId && a.word.startsWith(b.word.slice(0, 4)),
  (a, b) => a.words.some((word) => word !== a.word && b.words.includes(word)),
];

/** Each is one column. */
const MEASURES: Feature[] = [
  sharesName,
  (a, b) => sharesName(a, b) && a.names.some((name) => !b.names.includes(name)),
  (a, b) => a.word.length > 1 && b.word.length > 1 && (a.word === b.initials || b.word === a.initials),
  contains,
  (a, b) => contains(b, a),
  (a, b) => a.start - b.end === 1,
  (a, b) => a.gender !== undefined && a.gender === b.gender,
  (a, b) => a.gender !== undefined && b.gender !== undefined && a.gender !== b.gender,
  (_, b) => b.sentence === 0,
  (_, b) => b.start === b.within.start,
  (a) => a.start === a.within.start,
  agreementOf,
  (a, b) => dot(a.classes, b.classes, CLAUSE) / Math.max(chanceOf(a) * chanceOf(b), 0.01),
  chanceOf,
  (_, b) => chanceOf(b),
];

export const PAIR_FEATURES = CATEGORIES.reduce(
  (sum, [values]) => sum + values,
  1 + WORDINGS.length + MEASURES.length,
);

/** Fills row `row` of a matrix of zeros, [pairs, PAIR_FEATURES]. */
export function writeFeatures(
  matrix: Float32Array,
  row: number,
  a: Mention,
  b: Mention,
  between: Between,
): void {
  let column = row * PAIR_FEATURES;
  for (const [values, of] of CATEGORIES) {
    matrix[column + Number(of(a, b, between))] = 1;
    column += values;
  }
  matrix[column++] = Number(a.isPronoun && a.kind === b.kind);
  if (a.isPronoun || b.isPronoun) column += WORDINGS.length;
  else for (const of of WORDINGS) matrix[column++] = Number(of(a, b, between));
  for (const of of MEASURES) matrix[column++] = Number(of(a, b, between));
}
