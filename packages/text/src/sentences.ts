import type { Token } from "./document.ts";
import { hasSpeechVerbAt, startsSpeechTag } from "./quotes/speech-tags.ts";
import type { Span } from "./span.ts";
import { abbreviationEnds, isAbbreviation } from "./tokens/abbreviations.ts";
import {
  isCapitalised,
  isClosingBracket,
  isLowerCase,
  isOpeningBracket,
  isTerminal,
  isWord,
  lower,
} from "./tokens/spelling.ts";
import { SENTENCE_OPENERS } from "./word-lists.ts";

/** In tokens. No sentence ends inside brackets that open in the middle of one and close within this. */
const LONGEST_ASIDE = 40;
/** A word this short before a full stop and a small letter is taken for an abbreviation. */
const LONGEST_ABBREVIATION = 6;
const LONGEST_NOTE = 5;

const isClosingMark = (token: Token | undefined): boolean => token?.penn === "''" || token?.penn === "'";
const isOpeningMark = (token: Token | undefined): boolean => token?.penn === "``" || token?.penn === "`";

/** The bracket that closes the one at `open`, if it is near. */
function asideEnd(tokens: readonly Token[], open: number): number | undefined {
  let depth = 0;
  for (let i = open; i < Math.min(tokens.length, open + LONGEST_ASIDE); i++) {
    if (tokens[i].penn[0] !== "-") continue;
    if (isOpeningBracket(tokens[i])) depth++;
    else if (isClosingBracket(tokens[i]) && --depth === 0) return i;
  }
  return undefined;
}

/** The length of the note's mark at `i`, if there is one: [4], [citation needed], or a number or star on the stop. */
function noteLength(tokens: readonly Token[], i: number): number {
  if (tokens[i]?.form === "[") {
    const length = tokens.slice(i, i + LONGEST_NOTE).findIndex(({ form }) => form === "]") + 1;
    return isCapitalised(tokens[i + 1]) ? 0 : length;
  }
  const isMark = /^(\p{N}{1,3}|[*†‡]+)$/u.test(tokens[i]?.form ?? "") && !tokens[i].spaceBefore;
  return isMark && tokens[i + 1]?.spaceBefore !== false ? 1 : 0;
}

/** The position after the token at `stop`, and after the closing marks, brackets and notes that go with it. */
function afterTrailers(tokens: readonly Token[], stop: number): number {
  for (let next = stop + 1; ; ) {
    const isCloser = isClosingMark(tokens[next]) || isClosingBracket(tokens[next]);
    const length = isCloser ? 1 : isTerminal(tokens[stop]) ? noteLength(tokens, next) : 0;
    if (length === 0) return next;
    next += length;
  }
}

/** Whether the sentence from `start` ends with the token at `stop` and the closing marks up to `next`. */
function endsHere(tokens: readonly Token[], start: number, stop: number, next: number): boolean {
  const [token, following] = [tokens[stop], tokens[next]];
  if (isTerminal(following) || /^[,;:]$/.test(following.form)) return false;
  const isQuoted = tokens.slice(stop + 1, next).some(isClosingMark);
  // Lower-cased text has no capitals to go by.
  const isCased = tokens.slice(start, start + 3).some(isCapitalised);
  const runsOn = isCased && isLowerCase(following);

  if (isAbbreviation(token)) {
    const word = isOpeningMark(following) ? next + 1 : next;
    if (isQuoted) return !isLowerCase(following) && !hasSpeechVerbAt(tokens, next);
    return word < tokens.length && abbreviationEnds(token, stop - start, tokens[word], tokens[word + 1]);
  }
  if (token.penn === ".") {
    if (!runsOn || token.spaceBefore) return true;
    return (
      next === stop + 1 && !(isWord(tokens[stop - 1]) && tokens[stop - 1].form.length <= LONGEST_ABBREVIATION)
    );
  }
  // A quote and its speech tag are one sentence: "Who?" Ann asked.
  if (isQuoted) return !runsOn && !hasSpeechVerbAt(tokens, next);
  if (isTerminal(token)) return !runsOn && !(tokens[start].penn === "--" && startsSpeechTag(tokens, next));
  const opensSentence =
    isCapitalised(following) && following.form !== "I" && SENTENCE_OPENERS.has(lower(following));
  return token.penn === "..." && opensSentence && isWord(tokens[stop - 1]) && stop > start;
}

const MAY_END = /[.?!。？！]$|^--?$/;

/** The sentences of a paragraph whose quotation marks have been given their sides. */
export function findSentences(tokens: readonly Token[]): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  for (let i = 0; i < tokens.length; i++) {
    // The aside's last token may still end the sentence.
    if (i > start && isOpeningBracket(tokens[i])) i = Math.max(i, (asideEnd(tokens, i) ?? 0) - 1);
    if (!MAY_END.test(tokens[i].penn)) continue;
    const next = afterTrailers(tokens, i);
    if (next < tokens.length && endsHere(tokens, start, i, next)) {
      sentences.push({ start, end: next });
      start = next;
    }
    i = next - 1;
  }
  if (start < tokens.length) sentences.push({ start, end: tokens.length });
  return sentences;
}
