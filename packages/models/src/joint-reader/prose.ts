import { BLANK, isPunctuation, isStopWord } from "@referent/corpus";
import type { Tokeniser } from "../encoder/pretrained.ts";
import type { Question } from "../reader/passage.ts";

/** A question as a person would write it, which is what the encoder was pretrained on. */
export interface Prose {
  /** One for each of the question's tokens, and then any that close its last sentence. */
  words: { form: string; spaceBefore: boolean }[];
  blank: number;
}

const PENN_MARKS = new Map([
  ["``", '"'],
  ["''", '"'],
  ["`", "'"],
  ...Object.entries({ "-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]", "-lcb-": "{", "-rcb-": "}" }),
]);
const JOINS_NEXT = /^(``?|-l[rsc]b-|[([{$#])$/i;
const JOINS_PREVIOUS = /^([.,;:?!%)\]}]+|''?|-r[rsc]b-|n't|'(s|re|ve|d|ll|m))$/i;
const ALWAYS_CAPITAL = /^(i|mrs?\.?|ms\.?|dr\.?)$/;
const ASKS =
  /^(who|what|where|why|how|which|is|are|was|were|do|does|did|can|could|will|would|should|have|has)$/i;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A vocabulary lists commoner pieces first, so it shows that "London" is far commoner than "london". */
function isUsuallyCapital(word: string, tokeniser: Tokeniser): boolean {
  if (isStopWord(word)) return false;
  const [lower, upper] = [word, capitalised(word)].map((form) => tokeniser.split([form]).ids);
  if (upper.length > 1) return false;
  return lower.length > 1 ? upper[0] < tokeniser.size / 2 : 6 * upper[0] < lower[0];
}

/** Restores the capitals of a passage that has none, from its sentences, its names and the vocabulary. */
function truecased({ tokens, annotation }: Question, tokeniser: Tokeniser): string[] {
  if (tokens.some((token) => !isPunctuation(token) && /\p{Lu}/u.test(token))) return tokens;
  const names = new Set(tokens.filter((_, i) => annotation?.entities[i] === "PERSON"));
  let opens = true;
  return tokens.map((token, i) => {
    const followsSpeech = /^''?$/.test(tokens[i - 1]) && /^[?!]/.test(tokens[i - 2]);
    if (isPunctuation(token)) {
      const beginsSpeech = /^``?$/.test(token) && isPunctuation(tokens[i - 1] ?? "");
      opens ||= /^[.?!]$/.test(token) || beginsSpeech;
      return token;
    }
    const isCapital =
      (opens && !followsSpeech) ||
      names.has(token) ||
      ALWAYS_CAPITAL.test(token) ||
      isUsuallyCapital(token, tokeniser);
    opens = false;
    return isCapital ? capitalised(token) : token;
  });
}

/** The marks that would end the last sentence. Without them, the encoder expects a mark in the blank itself. */
function closingOf({ tokens, followedBy }: Question): string[] {
  if (followedBy !== undefined) return [followedBy === "comma" ? "," : "..."];
  const quote = tokens.findLast((token) => /^(``?|''?)$/.test(token)) ?? "";
  const clause = tokens.findLastIndex((token) => /^([.?!]|``?|''?)$/.test(token)) + 1;
  const isSpoken = quote.startsWith("`");
  const stop = isSpoken && ASKS.test(tokens[clause] ?? "") ? "?" : ".";
  return isSpoken ? [stop, quote.replaceAll("`", "'")] : [stop];
}

/** Undoes Penn tokenisation. `closing` is what follows a last blank, where that is known. */
export function toProse(question: Question, tokeniser: Tokeniser, closing?: string[]): Prose {
  const ending = question.blank === null ? [BLANK, ...(closing?.length ? closing : closingOf(question))] : [];
  const tokens = [...truecased(question, tokeniser), ...ending];
  const words = tokens.map((token, i) => ({
    form: PENN_MARKS.get(token.toLowerCase()) ?? token,
    spaceBefore: i > 0 && !JOINS_NEXT.test(tokens[i - 1]) && !JOINS_PREVIOUS.test(token),
  }));
  return { words, blank: question.blank ?? question.tokens.length };
}
