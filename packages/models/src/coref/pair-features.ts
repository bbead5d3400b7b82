// What the pair scorer is told of an anaphor `a` and an earlier mention `b`. Stored weights depend on the order.
import { KINDS } from "@referent/cast";
import type { Mention } from "./mention.ts";
import { CLAUSE, chanceOf } from "./mention-scorer.ts";

/** Of the mentions between the two, how many have `b`'s head, and how many agree with `a` in gender and number. */
export interface Between {
  sameHead: number;
  agreeing: number;
}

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

/** How many values each category has. */
const SIZES = [12, 8, 6, 10, KINDS.length, KINDS.length, 10, 5, 5, 5, 7, 3, 6];
const [WORDINGS, MEASURES] = [8, 15];

export const PAIR_FEATURES = SIZES.reduce((sum, size) => sum + size, 1 + WORDINGS + MEASURES);

/** Each sets one of its columns. */
const categoriesOf = (a: Mention, b: Mention, { sameHead, agreeing }: Between): number[] => [
  bucket(a.head - b.head, 12),
  bucket(a.sentence - b.sentence, 8),
  bucket(a.paragraph - b.paragraph, 6),
  bucket(a.index - b.index, 10),
  KINDS.indexOf(a.kind),
  KINDS.indexOf(b.kind),
  quoting(a, b),
  likenessToSpeaker(a, b),
  likenessToSpeaker(b, a),
  likenessToSpeaker(a, b.speaker),
  bucket(b.repeats, 7),
  Math.min(sameHead, 2),
  bucket(agreeing, 6),
];

/** Each is one column, which is zero if either mention is a pronoun. */
function wordingsOf(a: Mention, b: Mention): boolean[] {
  const isSameHead = a.wordId === b.wordId;
  return [
    a.phrase === b.phrase,
    isSameHead,
    isSameHead && adds(a, b),
    isSameHead && adds(b, a),
    !isSameHead && b.words.includes(a.word),
    !isSameHead && a.words.includes(b.word),
    !isSameHead && a.word.startsWith(b.word.slice(0, 4)),
    a.words.some((word) => word !== a.word && b.words.includes(word)),
  ];
}

/** Each is one column. */
const measuresOf = (a: Mention, b: Mention): (number | boolean)[] => [
  sharesName(a, b),
  sharesName(a, b) && a.names.some((name) => !b.names.includes(name)),
  a.word.length > 1 && b.word.length > 1 && (a.word === b.initials || b.word === a.initials),
  contains(a, b),
  contains(b, a),
  a.start - b.end === 1,
  a.gender !== undefined && a.gender === b.gender,
  a.gender !== undefined && b.gender !== undefined && a.gender !== b.gender,
  b.sentence === 0,
  b.start === b.within.start,
  a.start === a.within.start,
  agreementOf(a, b),
  dot(a.classes, b.classes, CLAUSE) / Math.max(chanceOf(a) * chanceOf(b), 0.01),
  chanceOf(a),
  chanceOf(b),
];

function writeColumns(matrix: Float32Array, first: number, values: (number | boolean)[]): void {
  for (let i = 0; i < values.length; i++) if (values[i] !== false) matrix[first + i] = Number(values[i]);
}

/** Fills row `row` of a matrix of zeros, [pairs, PAIR_FEATURES]. */
export function writeFeatures(
  matrix: Float32Array,
  row: number,
  a: Mention,
  b: Mention,
  between: Between,
): void {
  const categories = categoriesOf(a, b, between);
  let column = row * PAIR_FEATURES;
  for (let i = 0; i < SIZES.length; column += SIZES[i++]) matrix[column + categories[i]] = 1;
  matrix[column++] = Number(a.isPronoun && a.kind === b.kind);
  if (!a.isPronoun && !b.isPronoun) writeColumns(matrix, column, wordingsOf(a, b));
  writeColumns(matrix, column + WORDINGS, measuresOf(a, b));
}
