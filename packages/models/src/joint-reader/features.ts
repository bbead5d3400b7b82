import { isStopWord } from "@referent/corpus";
import { stemOf } from "../reader/lexicon.ts";
import type { Question } from "../reader/passage.ts";
import type { Evidence } from "./evidence.ts";

/** A word's place in the reader's vocabulary, which lists the commonest first. 0 for an unknown one. */
export type Rank = (word: string) => number;

interface Context {
  question: Question;
  rank: Rank;
  stems: Set<string>;
  /** The first token of the blank's sentence. */
  sentence: number;
}

/** A probability's logarithm, from about −4 to 0. */
const logOf = (probability: number): number => Math.log(probability + 1e-6) / 3;

const maskedOf = ({ whole, first }: Evidence): number => whole ?? first;
const isName = ({ word }: Evidence): boolean => /^\p{Lu}/u.test(word);
const isInText = ({ positions }: Evidence): boolean => positions.length > 0;
const readerLog = ({ reader }: Evidence): number => (reader === undefined ? 0 : logOf(reader));

const OF_A_WORD: ((word: Evidence, context: Context) => number | boolean)[] = [
  (word) => word.reader !== undefined,
  (word) => word.reader ?? 0,
  readerLog,
  (word) => isName(word) && readerLog(word),
  maskedOf,
  (word) => logOf(maskedOf(word)),
  (word) => isName(word) && logOf(maskedOf(word)),
  (word) => word.pieces > 1 && logOf(maskedOf(word)),
  (word) => word.pieces > 1 && logOf(word.first),
  (word) => word.pieces > 1,
  (word) => word.pieces > 2,
  (word) => !isInText(word) && word.pieces > 1,
  (word) => !isInText(word) && logOf(maskedOf(word)),
  (word) => word.whole === undefined,
  (word) => 2 * (word.likeness ?? 0),
  (word) => isInText(word) && word.likeness === undefined,
  isInText,
  isName,
  (word) => Math.log(Math.max(word.positions.length, 1)),
  (word, { sentence }) => word.positions.some((i) => i >= sentence),
  (word, { stems }) => !isInText(word) && stems.has(stemOf(word.word.toLowerCase())),
  ({ word }) => isStopWord(word.toLowerCase()),
  ({ word }, { rank }) => rank(word.toLowerCase()) === 0,
  ({ word }, { rank }) => Math.log(1 + rank(word.toLowerCase())) / 5,
];

const total = (words: Evidence[]): number => words.reduce((sum, { whole = 0 }) => sum + whole, 0);
const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/** The same in every row of a question, so they act only through the hidden layer. */
const OF_A_QUESTION: ((words: Evidence[], context: Context) => number | boolean)[] = [
  (_, { question }) => question.candidates !== undefined,
  (_, { question }) => Math.log(Math.min(Math.max(question.tokens.length, 4), 500) / 50),
  (words) => most(words.map(({ reader = 0 }) => reader)),
  (words) => Math.min(most(words.map(({ whole = 0 }) => whole)), 1),
  (words) => Math.min(total(words.filter(isInText)), 1),
];

/** The last two are for the row that stands for every other word: a flag, and what the language model leaves it. */
export const FEATURES = OF_A_WORD.length + OF_A_QUESTION.length + 2;

/** [rows, FEATURES]: a row for each word and, unless candidates are listed, a last one for every other word. */
export function featuresOf(question: Question, words: Evidence[], rank: Rank): Float32Array {
  const gap = question.blank ?? question.tokens.length;
  const context: Context = {
    question,
    rank,
    stems: new Set(question.tokens.map((token) => stemOf(token.toLowerCase()))),
    sentence: question.annotation?.sentences.findLast((start) => start <= gap) ?? 0,
  };
  const shared = OF_A_QUESTION.map((feature) => Number(feature(words, context)));
  const rows = words.map((word) => [
    ...OF_A_WORD.map((feature) => Number(feature(word, context))),
    ...shared,
    0,
    0,
  ]);
  const rest = Math.max(1 - total(words.filter(({ pieces }) => pieces === 1)), 0.001);
  if (question.candidates === undefined) rows.push([...OF_A_WORD.map(() => 0), ...shared, 1, logOf(rest)]);
  return Float32Array.from(rows.flat());
}
