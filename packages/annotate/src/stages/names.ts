import { offsetsOf, type Span } from "@referent/text";
import { inBatches } from "./in-batches.ts";
import { isShortTitle, type Word, wordsOf } from "./name-parts.ts";
import { LEADING_PARTICLES, POSTS, SUFFIXES } from "./name-words.ts";
import type { Stage } from "./stage.ts";

const BATCH = 5000;
/** In characters. A name is repeated in each of its quotes, so its length must have a bound. */
const LONGEST_NAME = 200;
/** In tokens: how far after an employer its post and the name may stand. */
const POST_REACH = 5;

const isProper = (word: Word | undefined): boolean => word?.part === "name" || word?.part === "capitalised";

/** Whether a name's own words begin here, by the tags or by what stands next to it. */
function opensName(words: Word[], i: number): boolean {
  const [word, next] = [words[i], words.at(i + 1)];
  if (word.part !== "capitalised") return word.part === "name";
  let before = i - 1;
  while (words[before]?.part === "particle") before--;
  if (before >= 0 && (isShortTitle(words[before].form) || /^\p{Lu}\.$/u.test(words[before].form)))
    return true;
  // The tags make little of capitals, so a word in them counts beside a name, or as the subject of a speech tag.
  if (word.shouted && (word.inSpeechTag || (next?.shouted && next.part === "name"))) return true;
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
  if (next.part === "title" && /^\p{Lu}.*[^.]$/u.test(next.form)) return end + 1;
  let after = end + next.nickname;
  while (words[after]?.part === "particle" || words[after]?.part === "initial") after++;
  return after > end && isProper(words[after]) ? after + 1 : undefined;
}

const isPost = (word: Word | undefined): boolean => POSTS.has(word?.form.toLowerCase() ?? "");

/** Where the name itself starts, in a run such as "Acme Chief Executive Ann Lee" or "Harvard Professor Lee". */
function afterPost(words: Word[], { start, end }: Span): number {
  const last = SUFFIXES.has(words[end - 1].form.toLowerCase()) ? end - 2 : end - 1;
  for (let i = last - 1; i > start; i--) {
    if (isPost(words[i])) return i + 1;
    if (words[i].part === "title") return i;
  }
  // "Mayor Lee" needs its first word. "Mayor Ann Lee" and the "State Ann Lee" of a Secretary do not.
  const followsPost = words[start - 1]?.form === "of" && isPost(words[start - 2]);
  return last - start > 1 && (isPost(words[start]) || followsPost) ? start + 1 : start;
}

/** Where a name starts with the particles, initials and titles before it. */
function withTitles(words: Word[], start: number, earliest: number): number {
  let first = start;
  const reaches = (test: (word: Word) => boolean): boolean => first > earliest && test(words[first - 1]);
  while (reaches(({ form }) => LEADING_PARTICLES.has(form))) first--;
  while (reaches(({ part }) => part === "initial")) first--;
  // The last word of "Chief Financial Officer" is no title.
  while (
    reaches((word) => word.part === "title" && !(isPost(word) && first > 2 && isProper(words[first - 2])))
  )
    first--;
  return first;
}

/** Whether these words only say whom the next name works for: "Acme" in "Acme Chief Executive Ann Lee". */
function isEmployer(words: Word[], end: number): boolean {
  let hasPost = isPost(words[end - 1]);
  for (let i = end; i < words.length && i < end + POST_REACH && words[i].part !== "particle"; i++) {
    if (isPost(words[i])) hasPost = true;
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
    const own = afterPost(words, { start, end });
    const first = own > start ? own : withTitles(words, start, names.at(-1)?.end ?? 0);
    if (!isEmployer(words, end)) names.push({ start: first, end });
    start = end - 1;
  }
  return names;
}

/** Grows the tokens that are tagged as people into whole names: "Det. Pieter van der Berg". */
export const wholeNames: Stage<"names", "tags"> = {
  adds: "names",
  needs: ["tags"],
  cost: 0.05,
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
