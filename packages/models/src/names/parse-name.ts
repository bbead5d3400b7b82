import { EPITHETS, type Gender, GIVEN_NAME_GENDERS, SAME_TITLES, TITLES } from "./word-lists.ts";

/** "Miss Elizabeth Bennet" has the title `miss` and the words `elizabeth` and `bennet`. */
export interface ParsedName {
  titles: string[];
  /** In lower case. None for a bare title, such as "the Colonel". */
  words: string[];
  /** "Jr." or a number, which tells a son from his father. */
  suffix?: string;
  /** What its title shows. */
  gender?: Gender;
  /** What a common given name suggests. */
  likelyGender?: Gender;
}

const SUFFIX = /^(jr|junior|sr|senior|[ivx]{2,4})$/;

export function parseName(name: string): ParsedName {
  const words = name
    .toLowerCase()
    .replace(/\s?['’]s?$/, "")
    .split(/[\s.,]+/)
    .filter((word) => word !== "" && word !== "esq");
  const titles: string[] = [];
  // In "Mr. King", the last word is a surname.
  const isTitle = (word: string): boolean => TITLES.has(word) && (words.length > 1 || titles.length === 0);
  while (isTitle(words[0]) || (words.length > 1 && titles.length === 0 && EPITHETS.has(words[0]))) {
    const word = words.shift() as string;
    if (TITLES.has(word)) titles.push(SAME_TITLES.get(word) ?? word);
  }
  const suffix = words.length > 1 && SUFFIX.test(words[words.length - 1]) ? words.pop() : undefined;
  const gender = titles.map((title) => TITLES.get(title)).find(Boolean);
  return { titles, words, suffix, gender, likelyGender: GIVEN_NAME_GENDERS.get(words[0]) };
}
