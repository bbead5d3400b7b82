// A name, and what shows that it cannot be a certain person's.
import type { ParsedName } from "./parse-name.ts";
import { EXCLUSIVE_TITLES, type Gender, MILITARY_RANKS } from "./word-lists.ts";

/** One way in which a text writes a person's name. */
export interface NameUse {
  /** With its title: "Miss Elizabeth Bennet". */
  name: string;
  count: number;
  /** How many of those stand outside quotes. */
  narrated?: number;
  /** What the text's pronouns show, if the caller knows. */
  gender?: Gender;
  /** The sentences that hold it, as `sentenceKey` numbers them. */
  sentences?: ReadonlySet<number>;
}

export type Name = NameUse & ParsedName;

/** Its fullest name comes first. */
export type Person = Name[];

/** The narration of a sentence and the speech in it count as two, since each has its own name for a person. */
export const sentenceKey = (sentence: number, isQuoted: boolean): number => 2 * sentence + Number(isQuoted);

/** Narration keeps to one name of each kind for a person, so two that it uses this often are two people's. */
export const NARRATED_OFTEN = 5;
/** Two names are two people's if they share this many sentences, and this share of the rarer one's. */
const MEETINGS = { least: 3, share: 0.08 };
/** Narration seldom has two names for one man, so where it uses each this often, less is enough. */
const MEN_MEETINGS = { least: 1, share: 0.01, narrated: 20 };

export const total = (person: Person, key: "count" | "narrated" = "count"): number =>
  person.reduce((sum, name) => sum + (name[key] ?? 0), 0);
export const genderOf = (person: Person): Gender | undefined => person.find(({ gender }) => gender)?.gender;
export const rankOf = ({ titles }: Name): string | undefined =>
  titles.find((title) => EXCLUSIVE_TITLES.has(title));
const differ = <T>(a: T | undefined, b: T | undefined): boolean =>
  a !== undefined && b !== undefined && a !== b;

/** Whether one is a word of the other, as "Anne" is of "Anne Shirley". */
const isPartOf = ({ titles, words }: Name, other: Name): boolean =>
  titles.length === 0 && words.length === 1 && other.words.includes(words[0]);

/** A sentence seldom calls one person by two names, so "George" and "Mr. Emerson" are son and father. */
function oftenMeet(a: Name, b: Name): boolean {
  if (!a.sentences || !b.sentences || a === b || isPartOf(a, b) || isPartOf(b, a)) return false;
  const [rarer, commoner] = [a.sentences, b.sentences].sort((x, y) => x.size - y.size);
  if (rarer.size < 3 * MEETINGS.least) return false;
  const areMen =
    [a, b].some((name) => /^(mr|sir)$/.test(rankOf(name) ?? "")) &&
    [a, b].every(({ narrated = 0, words }) => narrated >= MEN_MEETINGS.narrated && words.length === 1);
  const { least, share } = areMen ? MEN_MEETINGS : MEETINGS;
  return (
    [...rarer].filter((sentence) => commoner.has(sentence)).length >= Math.max(least, share * rarer.size)
  );
}

/** A woman who is "Captain Lee" is not also called "Miss Lee". */
const isOfficerAndLady = (a: Name, b: Name): boolean =>
  MILITARY_RANKS.has(a.titles[0]) && /^(miss|mrs)$/.test(b.titles[0] ?? "");

export const isCompatible = (name: Name, person: Person): boolean =>
  !differ(name.gender, genderOf(person)) &&
  person.every(
    (other) =>
      !differ(rankOf(name), rankOf(other)) &&
      !differ(name.suffix, other.suffix) &&
      !isOfficerAndLady(name, other) &&
      !isOfficerAndLady(other, name) &&
      !oftenMeet(name, other),
  );

const areBothNarrated = (...names: Name[]): boolean =>
  names.every(({ narrated = 0 }) => narrated >= 2 * NARRATED_OFTEN);

/** Narration does not call one man both "Mr. Vane" and "Mr. John Vane", or both "Mr. Vane" and "Dr. Vane". */
export function isRivalForm(name: Name, other: Name): boolean {
  if (other.titles.length === 0 || !areBothNarrated(name, other)) return false;
  const [title, otherTitle] = [name.titles[0], other.titles[0]];
  return other.words.length > 1
    ? title === otherTitle
    : title !== otherTitle && [title, otherTitle].includes("mr");
}

/** Whether a title and surname could be this person's, going by what else the narration calls them. */
export function suitsTitle(name: Name, person: Person): boolean {
  const { narrated = 0 } = name;
  const givenNames = person.filter(({ titles, words }) => titles.length === 0 && words.length === 1);
  const isWoman = genderOf(person) === "female";
  // Narration that keeps saying "Diana" means her mother by "Mrs. Barry", and her father by "Captain Barry".
  const isGirl = isWoman && total(givenNames, "narrated") >= Math.max(NARRATED_OFTEN, narrated);
  if (/^(mrs|lady|madame)$/.test(rankOf(name) ?? "") && (!isWoman || (isGirl && narrated > 0))) return false;
  if (isGirl && !name.gender && name.titles[0] !== "dr") return false;
  return !person.some((other) => isRivalForm(name, other));
}
