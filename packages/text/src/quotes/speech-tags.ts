// A speech tag is the "said Ann" or "the old man asked" that goes with a quote.
import type { Token } from "../document.ts";
import { isCapitalised, isPause, isWord, lower } from "../tokens/spelling.ts";
import { SPEECH_LEADS, SPEECH_VERBS } from "../word-lists.ts";

/** A tag has its verb within this many words of the quote. */
const REACH = 5;

const PRONOUN = /^(i|he|she|we|they|someone|somebody)$/;
const DETERMINER = /^(the|a|an|his|her|my|their|our|one|another)$/;
/** What may follow the verb of a tag, where "he said nothing" has an object. */
const AFTER_VERB = /^(to|with|in|at|as|from|again|then|after|aloud|him|her|me|them|.+ly)$/;
/** Words that no subject holds. */
const NOT_IN_SUBJECT = /^(and|but|or|that|when|as|if|who|which|had|has|have|was|were|is|are)$/;

/** The position of the speech verb among the words from `start`, if there is one. */
export function speechVerbFrom(tokens: readonly Token[], start: number): number | undefined {
  for (let i = start; i < start + REACH && isWord(tokens[i]); i++) {
    if (SPEECH_VERBS.has(lower(tokens[i]))) return i;
    if (NOT_IN_SUBJECT.test(lower(tokens[i]))) break;
  }
  return undefined;
}

/** Whether a tag may start here. That is enough where a quotation mark has just closed. */
export const hasSpeechVerbAt = (tokens: readonly Token[], start: number): boolean =>
  speechVerbFrom(tokens, start) !== undefined;

function isSubject(words: readonly Token[]): boolean {
  if (words.length === 1 && PRONOUN.test(lower(words[0]))) return true;
  return DETERMINER.test(lower(words[0])) || words.every(isCapitalised);
}

/** Whether a tag starts here, going by its words alone. */
export function startsSpeechTag(tokens: readonly Token[], start: number): boolean {
  const verb = speechVerbFrom(tokens, start);
  if (verb === undefined) return false;
  const next = tokens.at(verb + 1);
  if (verb === start) {
    return (
      !isCapitalised(tokens[verb]) &&
      (isCapitalised(next) || PRONOUN.test(lower(next)) || DETERMINER.test(lower(next)))
    );
  }
  const ends = next === undefined || isPause(next) || AFTER_VERB.test(lower(next));
  return ends && isSubject(tokens.slice(start, verb));
}

export const isSpeechVerb = (token: Token | undefined): boolean =>
  SPEECH_VERBS.has(lower(token)) || SPEECH_LEADS.has(lower(token));

/** Whether the words just before `end`, and a comma or colon, lead into speech: Ann said softly, */
export function leadsIntoSpeech(tokens: readonly Token[], end: number): boolean {
  if (!/^[,:]$/.test(lower(tokens[end - 1]))) return false;
  for (let i = end - 2; i >= end - 1 - REACH && isWord(tokens[i]); i--) {
    if (isSpeechVerb(tokens[i])) return true;
  }
  return false;
}
