import { isPunctuation, isStopWord } from "@referent/corpus";
import { idsOf, interner, UNKNOWN, type Vocabularies } from "../vocabulary.ts";
import type { Symbols } from "./passage.ts";

/** Later names share the last placeholder, though each stays an answer of its own. */
export const MAX_NAMES = 48;
export const PRONOUNS = ["he", "she", "they", "we", "i"];

/** Every word vocabulary starts with these. */
export const RESERVED_WORDS = [
  UNKNOWN,
  ...Array.from({ length: MAX_NAMES }, (_, rank) => `<Name ${rank + 1}>`),
];

export const placeholder = (rank: number): number => 1 + Math.min(rank, MAX_NAMES - 1);

export const isContentWord = (word: string): boolean => !isStopWord(word) && !isPunctuation(word);

export const stemOf = (word: string): string =>
  word.replace(/(?<=...)(ing|ed|ers?|e?s|ly|e|y)$/, "").slice(0, 5);

/** What a model knows about each symbol of some passages, indexed as `Symbols` numbers them. */
export interface Lexicon {
  /** Vocabulary ids. */
  words: Int32Array;
  pos: Int32Array;
  entities: Int32Array;
  content: Int32Array;
  punctuation: Int32Array;
  /** The place in PRONOUNS from 1, or 0. */
  pronoun: Int32Array;
  /** Equal for words that are likely forms of one word. */
  stem: Int32Array;
}

export function lexiconMaker(vocabularies: Vocabularies): (symbols: Symbols) => Lexicon {
  const [word, pos, entity] = [vocabularies.words, vocabularies.pos, vocabularies.entities].map(idsOf);
  return (symbols) => ({
    words: Int32Array.from(symbols.words.symbols, word),
    pos: Int32Array.from(symbols.pos.symbols, pos),
    entities: Int32Array.from(symbols.entities.symbols, entity),
    content: Int32Array.from(symbols.words.symbols, (symbol) => Number(isContentWord(symbol))),
    punctuation: Int32Array.from(symbols.words.symbols, (symbol) => Number(isPunctuation(symbol))),
    pronoun: Int32Array.from(symbols.words.symbols, (symbol) => PRONOUNS.indexOf(symbol) + 1),
    stem: Int32Array.from(symbols.words.symbols.map(stemOf), interner().intern),
  });
}
