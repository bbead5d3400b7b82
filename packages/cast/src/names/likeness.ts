// How the words of two names are related.
import type { ParsedName } from "./parse-name.ts";
import { BEFORE_GIVEN_NAME, formalNames, GIVEN_NAME_GENDERS, isPetForm } from "./word-lists.ts";

/** The closest comes first. Each example is a name, and then a fuller one. */
export const LIKENESSES = [
  /** "Miss Ann Lee" and "Ann Lee", or "Lee" and "Mr. Lee". */
  "same",
  /** "Annie Lee" and "Ann Mary Lee". */
  "full",
  /** "Ann" and "Ann Lee". */
  "given",
  /** "Lee" and "Ann Lee". */
  "surname",
  /** "Lizzy" and "Elizabeth Lee". */
  "pet",
  /** "Huck" and "Huckleberry Finn", or "Gussie" and "Gustave". */
  "short",
  /** "Ann" and "Mrs. Lee", where the text also has "Ann Lee". */
  "bridged",
  /** "The doctor" and "Dr. Lee". */
  "title",
  /** "Tom Lee" and "Ann Lee". */
  "family",
  /** Any other word in common. */
  "word",
  "none",
] as const;

export type Likeness = (typeof LIKENESSES)[number];

function isShortFor(short: string, name: string): boolean {
  const stem = short.replace(/(?<=...)(ey|ie|y)$/, "").replace(/(?<=..)(.)\1$/, "$1");
  return (
    stem.length >= 3 &&
    name.length > short.length + Number(GIVEN_NAME_GENDERS.has(short)) &&
    (name.startsWith(stem) || (stem.length > 3 && name.endsWith(stem)))
  );
}

const eitherWay = (test: (a: string, b: string) => boolean, a: string, b: string): boolean =>
  test(a, b) || test(b, a);
const isInitial = (a: string, b: string): boolean => a.length === 1 && b.startsWith(a);
const arePetForms = (a: string, b: string): boolean =>
  eitherWay(isPetForm, a, b) || formalNames(a).some((formal) => isPetForm(b, formal));

/** "Mrs. Rachel Lynde" spells out "Mrs. Rachel". */
export const spellsOut = (full: ParsedName, { titles, words }: ParsedName): boolean =>
  titles.length > 0 && full.titles[0] === titles[0] && full.words.length > 1 && full.words[0] === words[0];

/** Whether its first word could be a given name, by its titles or by the `others` of its text. */
export const mayBeGiven = (name: ParsedName, others: ParsedName[] = []): boolean =>
  name.words.length > 1 ||
  name.titles.every((title) => BEFORE_GIVEN_NAME.has(title)) ||
  others.some((full) => spellsOut(full, name));

/** Never `bridged`, which takes a third name. */
export function likenessOf(name: ParsedName, other: ParsedName): Likeness {
  const [{ words }, { words: longer }] =
    name.words.length <= other.words.length ? [name, other] : [other, name];
  const [first, last] = [words[0], words[words.length - 1]];
  if (words.length === 0) return name.titles.some((title) => other.titles.includes(title)) ? "title" : "none";
  if (words.join() === longer.join()) return "same";
  if (words.length > 1) {
    const isSameGiven = (word: string): boolean =>
      word === first ||
      arePetForms(word, first) ||
      eitherWay(isInitial, word, first) ||
      eitherWay(isShortFor, word, first);
    if (longer.includes(last) && longer.slice(0, longer.indexOf(last)).some(isSameGiven)) return "full";
    if (last === longer.at(-1)) return "family";
  } else {
    if (first === longer[0]) return "given";
    if (first === longer.at(-1)) return "surname";
    if (arePetForms(first, longer[0])) return "pet";
    if (mayBeGiven(name) && mayBeGiven(other) && eitherWay(isShortFor, first, longer[0])) return "short";
  }
  return words.some((word) => longer.includes(word)) ? "word" : "none";
}

/** Two names that have any likeness but a shared ending share one of these. */
export const stemsOf = ({ titles, words }: ParsedName): string[] => [
  ...titles.map((title) => `${title}.`),
  ...words.flatMap((word) => [word, ...formalNames(word)]).map((word) => word.slice(0, 3)),
];
