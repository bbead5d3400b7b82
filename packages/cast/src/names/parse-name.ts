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

/** These are not a name's own words: "Mr. van der Luyden" has one, and so has "the Duchess of Monmouth". */
const PARTICLE = /^(van|von|der|de|del|della|du|of)$/;

export function parseName(name: string): ParsedName {
  const all = name
    .toLowerCase()
    .replace(/\s?['’]s?$/, "")
    .split(/[\s.,]+/)
    .filter((word) => word !== "" && word !== "esq");
  const words = all.filter((word, i) => !PARTICLE.test(word) || i === all.length - 1);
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

/** The name of whoever says "I" outside quotes, until the text gives another. */
export const NARRATOR = "Narrator";

/** Spellings of one alias have the same key: "the Hatter" and "HATTER", or "Mr. Lee" and "Mr Lee". */
export const aliasKey = (alias: string): string =>
  alias
    .normalize()
    .toLowerCase()
    .replace(/^(the|an?) /, "")
    .replace(/ ?['’]/g, "'")
    .replace(/[.\s]+/g, " ")
    .trim();

export const isDescription = (name: string): boolean => /^\p{Ll}[^\p{Lu}]*$|['’]s \p{Ll}/u.test(name);

/** The noun of a description: "man" in "the old man with the beard". */
export const headOf = (description: string): string =>
  description
    .split(/ (?:with|in) the /)[0]
    .split(" ")
    .at(-1) ?? "";
