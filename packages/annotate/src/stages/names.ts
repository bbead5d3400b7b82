import { offsetsOf, SHORT_TITLES, type Span, spanIndexAt, tokensOf } from "@referent/text";
import { TITLES } from "../rules/word-lists.ts";
import { inBatches } from "./in-batches.ts";
import { PARTICLES, POSTS, SUFFIXES } from "./name-words.ts";
import type { Annotated, Stage } from "./stage.ts";

const BATCH = 5000;
/** In characters. A name is repeated in each of its quotes, so its length must have a bound. */
const LONGEST_NAME = 200;
/** In tokens, with the quotation marks. */
const LONGEST_NICKNAME = 5;

/** A token of a sentence, and what it could be in a name. Only `name` comes from the tags. */
interface Word {
  form: string;
  part: "name" | "title" | "initial" | "particle" | "capitalised" | "other";
  /** All in capitals, in a sentence that is not. */
  shouted: boolean;
  /** If it opens a quote that could be a nickname, that quote's length. */
  nickname: number;
}

const isCapitalised = (form: string): boolean => /^(\p{Ll}{1,3}['’-])?\p{Lu}/u.test(form) && form !== "I";
const isShortTitle = (form: string): boolean =>
  form.endsWith(".") && SHORT_TITLES.has(form.slice(0, -1).toLowerCase());

function partOf(form: string, isPerson: boolean, cased: boolean): Word["part"] {
  if ((TITLES.has(form.toLowerCase()) || isShortTitle(form)) && (!cased || isCapitalised(form)))
    return "title";
  if (PARTICLES.has(form) && (cased || !isPerson)) return "particle";
  if (/^(\p{Lu}\.)+$/u.test(form)) return "initial";
  if (isPerson) return "name";
  return isCapitalised(form) ? "capitalised" : "other";
}

function wordsOf(document: Annotated<"tags">, sentence: Span): Word[] {
  const { tags, quotes } = document;
  const forms = tokensOf(document, sentence).map(({ form }) => form);
  const cased = forms.some((form) => /\p{Lu}/u.test(form));
  const hasSmallLetters = forms.some((form) => /\p{Ll}/u.test(form));
  const words = forms.map((form, i) => ({
    form,
    part: partOf(form, tags.person[sentence.start + i], cased),
    shouted: hasSmallLetters && /^\p{Lu}[\p{Lu}'’-]+$/u.test(form),
    nickname: 0,
  }));
  for (let q = spanIndexAt(quotes, sentence.start); quotes[q]?.end < sentence.end; q++) {
    const { start, end, speech } = quotes[q];
    const isNickname = !speech && start > sentence.start && end - start <= LONGEST_NICKNAME;
    if (isNickname) words[start - sentence.start].nickname = end - start;
  }
  return words;
}

const isProper = (word: Word | undefined): boolean => word?.part === "name" || word?.part === "capitalised";

/** Whether a name's own words begin here, by the tags or by what stands next to it. */
function opensName(words: Word[], i: number): boolean {
  const [word, next] = [words[i], words.at(i + 1)];
  if (word.part !== "capitalised") return word.part === "name";
  if (i > 0 && isShortTitle(words[i - 1].form)) return true;
  if (word.shouted && next?.shouted && next.part === "name") return true;
  // A sentence's first word has its capital whatever it is.
  return i > 0 && next !== undefined && isProper(words[i + 1 + next.nickname]) && next.nickname > 0;
}

/** Where the name whose last word so far is before `end` goes on to, if it does. */
function extended(words: Word[], end: number): number | undefined {
  const next = words.at(end);
  if (!next) return undefined;
  if (next.part === "name" || SUFFIXES.has(next.form.toLowerCase())) return end + 1;
  if (next.shouted && words[end - 1].shouted) return end + 1;
  // Surnames that are titles too, and titles inside a run that the tags took whole: Acme President Ann Lee.
  if (next.part === "title" && !isShortTitle(next.form) && isCapitalised(next.form)) return end + 1;
  let after = end + next.nickname;
  while (words[after]?.part === "particle" || words[after]?.part === "initial") after++;
  return after > end && isProper(words[after]) ? after + 1 : undefined;
}

/** The name with the titles and initials before it, and without an employer and a post. */
function withTitles(words: Word[], { start, end }: Span, earliest: number): Span {
  const isPost = (i: number): boolean => POSTS.has(words[i].form.toLowerCase());
  for (let i = end - 2; i > start; i--) {
    if (isPost(i)) return { start: i + 1, end };
    if (words[i].part === "title") return { start: i, end };
  }
  if (end - start > 1 && isPost(start)) return { start: start + 1, end };
  let first = start;
  while (first > earliest && (words[first - 1].part === "title" || words[first - 1].part === "initial"))
    first--;
  return { start: first, end };
}

/** Whether these words only say whom the next name works for: "Acme" in "Acme Chief Executive Ann Lee". */
function isEmployer(words: Word[], end: number): boolean {
  let hasPost = POSTS.has(words[end - 1].form.toLowerCase());
  for (let i = end; i < words.length && i < end + LONGEST_NICKNAME && words[i].part !== "particle"; i++) {
    if (POSTS.has(words[i].form.toLowerCase())) hasPost = true;
    else if (words[i].part === "name" || words[i].part === "other")
      return hasPost && words[i].part === "name";
  }
  return false;
}

function namesIn(words: Word[]): Span[] {
  const names: Span[] = [];
  for (let start = 0; start < words.length; start++) {
    if (!opensName(words, start)) continue;
    let end = start + 1;
    for (let further = extended(words, end); further; further = extended(words, end)) end = further;
    if (!isEmployer(words, end)) names.push(withTitles(words, { start, end }, names.at(-1)?.end ?? 0));
    start = end - 1;
  }
  return names;
}

/** Grows the tokens that are tagged as people into whole names: "Det. Pieter van der Berg". */
export const wholeNames: Stage<"names", "tags"> = {
  adds: "names",
  needs: ["tags"],
  cost: 0.2,
  run(document, { pause }) {
    const namesOf = (sentence: Span): Span[] =>
      namesIn(wordsOf(document, sentence))
        .map(({ start, end }) => ({ start: sentence.start + start, end: sentence.start + end }))
        .filter((name) => {
          const { start, end } = offsetsOf(document, name);
          return end - start <= LONGEST_NAME;
        });
    return inBatches(document.sentences, BATCH, pause, (batch) => batch.flatMap(namesOf));
  },
};
