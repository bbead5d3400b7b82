import type { Token } from "../document.ts";
import {
  ABBREVIATIONS,
  CLOSING_ABBREVIATIONS,
  DATE_WORDS,
  LEADING_ABBREVIATIONS,
  LETTERED,
  NUMBERED_ABBREVIATIONS,
  PLAIN_TITLES,
  SENTENCE_OPENERS,
  SHORT_TITLES,
} from "../word-lists.ts";
import { isCapitalised, isLowerCase, isTerminal, lower } from "./spelling.ts";

/** The number that the next item of a paragraph's list would have. */
export interface ListCount {
  next: number;
}

/** Whether this is the number of an item, as in "three things: 1. a rope, 2. a lamp". */
function isItemNumber(word: string, previous: Token | undefined, after: string, list: ListCount): boolean {
  if (!/^\s+\S/.test(after)) return false;
  if (previous === undefined && /^[IVX]{2,5}$/.test(word)) return true;
  if (!/^\d{1,2}(\.\d{1,2})*$/.test(word)) return false;
  const number = Number(word);
  const standsApart = previous === undefined || isTerminal(previous);
  const next = /^\s+(\p{L}*)/u.exec(after)?.[1] ?? "";
  const hasSecond = /\s2\.\s/.test(after) && !SENTENCE_OPENERS.has(next.toLowerCase());
  const opensList = number === 1 && (previous?.form === ":" || /^\p{Ll}/u.test(next) || hasSecond);
  if (!standsApart && !opensList && !(number > 1 && number === list.next)) return false;
  list.next = number + 1;
  return true;
}

function isInitial(letter: string, previous: Token | undefined, after: string): boolean {
  if (LETTERED.has(lower(previous))) return false;
  if (letter !== "I" && letter !== "i") return true;
  return /^\s\p{Lu}\./u.test(after) || /^\p{Lu}\.$/u.test(previous?.form ?? "");
}

/** Whether the full stop after `word` is part of it. `after` is the start of what follows the stop. */
export function ownsFullStop(
  word: string,
  previous: Token | undefined,
  after: string,
  list: ListCount,
): boolean {
  if (/^[\p{Lu}\p{Ll}]$/u.test(word)) return isInitial(word, previous, after);
  const key = word.toLowerCase();
  if ([PLAIN_TITLES, LEADING_ABBREVIATIONS, ABBREVIATIONS].some((known) => known.has(key))) return true;
  // Al is a name, and "al." needs its "et".
  if (CLOSING_ABBREVIATIONS.has(key)) return key !== "al" || lower(previous) === "et";
  if (SHORT_TITLES.has(key) && (key === "dr" || /^\p{Lu}/u.test(word))) return true;
  if (NUMBERED_ABBREVIATIONS.has(key) && /^\s?(\(?[$£€]?[A-Z]?\d|[IVX]{2,}\b)/.test(after)) return true;
  // No word of English lacks a vowel, so this is a short form that the lists do not have: Cmdt., Wm.
  if (
    /^[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,4}$/.test(word) &&
    !/^(Hm+|Mm+|Sh+|Ps+t|Tsk|Br+)$/.test(word)
  ) {
    return /^\s\p{L}/u.test(after);
  }
  return isItemNumber(word, previous, after, list);
}

/** A token that has a full stop of its own. */
export const isAbbreviation = (token: Token): boolean => /[\p{L}\p{N}]\.$/u.test(token.form);

/**
 * Whether an abbreviation's full stop ends the sentence too. `next` and `second` are the two words after it,
 * and `place` is its position in the sentence.
 */
export function abbreviationEnds(
  token: Token,
  place: number,
  next: Token,
  second: Token | undefined,
): boolean {
  const key = lower(token).slice(0, -1);
  if (!isCapitalised(next) || place === 0 || /^\d/.test(key)) return false;
  if (PLAIN_TITLES.has(key) || LEADING_ABBREVIATIONS.has(key)) return false;
  const opener = lower(next).replace(/(?<=..)\.$/, "");
  if (SHORT_TITLES.has(key) && SHORT_TITLES.has(opener)) return false;
  if (/^[ap]\.m$/.test(key)) {
    // "At 5 p.m. Tom left" has had no room for a verb.
    return place > 2 && !DATE_WORDS.has(opener) && !/^[A-Z]{2,}$/.test(next.form);
  }
  if (key === "etc" || SENTENCE_OPENERS.has(opener)) return true;
  // "Acme Inc. Tom left", but not "Acme Inc. Chief Executive".
  return CLOSING_ABBREVIATIONS.has(key) && isLowerCase(second);
}
