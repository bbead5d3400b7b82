import { SHORT_TITLES, type Span, spanIndexAt, tokensOf } from "@referent/text";
import { TITLES } from "../rules/word-lists.ts";
import { PARTICLES } from "./name-words.ts";
import type { Annotated } from "./stage.ts";

/** In tokens, with the quotation marks. */
const LONGEST_NICKNAME = 5;

/** A token of a sentence, and what it could be in a name. Only `name` comes from the tags. */
export interface Word {
  form: string;
  part: "name" | "title" | "initial" | "particle" | "capitalised" | "other";
  /** All in capitals, in a sentence that is not. */
  shouted: boolean;
  /** It stands where the subject of a speech tag does: first after a quote, or after that and a verb. */
  inSpeechTag: boolean;
  /** If it opens a quote that could be a nickname, that quote's length. */
  nickname: number;
}

const isCapitalised = (form: string): boolean => /^\p{Lu}/u.test(form) && form !== "I";
export const isShortTitle = (form: string): boolean =>
  form.endsWith(".") && SHORT_TITLES.has(form.slice(0, -1).toLowerCase());

function partOf(form: string, isPerson: boolean, cased: boolean): Word["part"] {
  if ((TITLES.has(form.toLowerCase()) || isShortTitle(form)) && (!cased || isCapitalised(form)))
    return "title";
  if (PARTICLES.has(form) && (cased || !isPerson)) return "particle";
  if (/^(\p{Lu}\.)+$/u.test(form)) return "initial";
  // A particle and a name in one word: d'Arcy, al-Rashid.
  if (/^(d|l|a[dlnrs]|el)['’-]\p{Lu}\p{Ll}/u.test(form)) return "name";
  if (isPerson) return "name";
  return isCapitalised(form) ? "capitalised" : "other";
}

export function wordsOf(document: Annotated<"tags">, sentence: Span): Word[] {
  const { tags, quotes } = document;
  const forms = tokensOf(document, sentence).map(({ form }) => form);
  const cased = forms.some((form) => /\p{Lu}/u.test(form));
  const hasSmallLetters = forms.some((form) => /\p{Ll}/u.test(form));
  const words = forms.map((form, i) => ({
    form,
    part: partOf(form, tags.person[sentence.start + i], cased),
    shouted: hasSmallLetters && /^\p{Lu}[\p{Lu}'’-]+$/u.test(form),
    inSpeechTag: false,
    nickname: 0,
  }));
  for (let q = spanIndexAt(quotes, sentence.start); quotes[q]?.end < sentence.end; q++) {
    const { start, end, speech } = quotes[q];
    const after = end - sentence.start;
    const subject = words.at(/^(said|says|.+ed)$/.test(words[after].form) ? after + 1 : after);
    if (speech && subject) subject.inSpeechTag = true;
    const isNickname = !speech && start > sentence.start && end - start <= LONGEST_NICKNAME;
    if (isNickname) words[start - sentence.start].nickname = end - start;
  }
  return words;
}
