import type { Token } from "../document.ts";
import type { Span } from "../span.ts";
import {
  isCapitalised,
  isLowerCase,
  isOpeningBracket,
  isPause,
  isTerminal,
  isWord,
  lower,
} from "../tokens/spelling.ts";
import { isMark } from "./marks.ts";
import { hasSpeechVerbAt, isSpeechVerb, leadsIntoSpeech, startsSpeechTag } from "./speech-tags.ts";

/** In words. A longer quote is hardly ever a name or a title. */
const LONGEST_LABEL = 10;
/** In words. A newspaper's partial quote is at least this long: Hale said it was "a very bad day". */
const SHORTEST_REPORT = 4;
/** How many tokens before such a quote its verb may stand. */
const REPORT_REACH = 20;
const FIRST_OR_SECOND_PERSON = /^(i|me|we|you)$/;

const isTitleCase = (words: readonly Token[]): boolean =>
  isCapitalised(words[0]) && words.every((word) => !isLowerCase(word) || word.form.length <= 3);

function isReported(tokens: readonly Token[], start: number): boolean {
  for (let i = start - 1; i >= start - REPORT_REACH && i >= 0 && !isTerminal(tokens[i]); i--) {
    if (isSpeechVerb(tokens[i])) return true;
  }
  return false;
}

/** A first guess, by rule, at whether a closed quote is spoken, and not a nickname, a title or a scare quote. */
export function isSpeech(tokens: readonly Token[], { start, end }: Span): boolean {
  const inner = tokens.slice(start + 1, end - 1).filter((token) => !isMark(token));
  const words = inner.filter(isWord);
  const isTitle = isTitleCase(words);
  const isPersonal =
    !isTitle && words.length > 2 && words.some((word) => FIRST_OR_SECOND_PERSON.test(lower(word)));
  if (words.length > LONGEST_LABEL || isPersonal) return true;
  const [before, after] = [tokens[start - 1], tokens.at(end)];
  const isPunctuated = isPause(inner.at(-1));
  const isExclaimed = /^[?!]/.test(lower(inner.at(-1)));

  // "called" names things too: a town called "Hope".
  if (leadsIntoSpeech(tokens, start) || (isSpeechVerb(before) && !/^call/.test(lower(before)))) return true;
  if (isWord(before) || isOpeningBracket(before)) {
    if (isTitle && (!isExclaimed || words.length > 2)) return false;
    if (isExclaimed || (isPunctuated && inner.at(-1)?.form !== "." && startsSpeechTag(tokens, end)))
      return true;
    return words.length >= SHORTEST_REPORT && (isCapitalised(words[0]) || isReported(tokens, start));
  }
  if (isPunctuated || hasSpeechVerbAt(tokens, after?.form === "," ? end + 1 : end)) return true;
  // With no punctuation of its own, a title or a phrase is part of the sentence around it: "Emma" is longer.
  const isEmbedded = isLowerCase(after) || after?.form === "," || before?.form === ",";
  return !isEmbedded || (!isTitle && isCapitalised(words[0]));
}
