import { type ParsedName, parseName } from "./parse-name.ts";
import { BEFORE_GIVEN_NAME, EXCLUSIVE_TITLES, formalNames, type Gender, isPetForm } from "./word-lists.ts";

/** One way in which a text writes a person's name. */
export interface NameUse {
  /** With its title: "Miss Elizabeth Bennet". */
  name: string;
  count: number;
  /** How many of those stand outside quotes. */
  narrated?: number;
  /** What the text's pronouns show, if the caller knows. */
  gender?: Gender;
}

/** The names of one person. */
export interface Namesakes {
  /** The commonest. */
  name: string;
  /** All of them, commonest first. */
  aliases: string[];
  count: number;
  gender?: Gender;
}

type Name = NameUse & ParsedName;

/** Its fullest name comes first. */
type Person = Name[];

/** A narrator keeps to one given name for each person, so two that are each used this often are two people. */
const NARRATED_OFTEN = 5;
/** Bounds the work on a list of people with one surname. */
const MOST_RIVALS = 50;

const total = (person: Person, key: "count" | "narrated" = "count"): number =>
  person.reduce((sum, name) => sum + (name[key] ?? 0), 0);
const genderOf = (person: Person): Gender | undefined => person.find(({ gender }) => gender)?.gender;
const rankOf = ({ titles }: Name): string | undefined => titles.find((title) => EXCLUSIVE_TITLES.has(title));
const lastWord = ({ words }: Name): string => words[words.length - 1];
const differ = <T>(a: T | undefined, b: T | undefined): boolean =>
  a !== undefined && b !== undefined && a !== b;
const commonest = (people: Person[]): Person | undefined => people.toSorted((a, b) => total(b) - total(a))[0];
const takesGivenName = ({ titles }: Name): boolean => titles.every((title) => BEFORE_GIVEN_NAME.has(title));
const hasGivenName = (name: Name): boolean => name.words.length > 1 || takesGivenName(name);

const isCompatible = (name: Name, person: Person): boolean =>
  !differ(name.gender, genderOf(person)) &&
  person.every((other) => !differ(rankOf(name), rankOf(other)) && !differ(name.suffix, other.suffix));

function isSameGivenName(a: string, b: string): boolean {
  const isInitial = (a.length === 1 && b.startsWith(a)) || (b.length === 1 && a.startsWith(b));
  return a === b || isInitial || isPetForm(a, b) || isPetForm(b, a);
}

/** "Eliza Bennet" is "Miss Elizabeth Bennet", and "Lady Catherine de Bourgh" is "Catherine de Bourgh". */
function byFullName(name: Name, people: Person[]): Person | undefined {
  const isSame = ([{ words, suffix }]: Person): boolean =>
    suffix === name.suffix &&
    words.includes(lastWord(name)) &&
    words.slice(0, words.indexOf(lastWord(name))).some((word) => isSameGivenName(word, name.words[0]));
  return commonest(people.filter(isSame));
}

const bears = (person: Person, test: (given: string) => boolean): boolean =>
  person.some((name) => hasGivenName(name) && test(name.words[0]));

function byGivenName({ words: [word] }: Name, people: Person[]): Person | undefined {
  return commonest(people.filter((person) => bears(person, (given) => given === word)));
}

function byPetForm({ words: [word], narrated = 0 }: Name, people: Person[]): Person | undefined {
  const mayBe = (person: Person): boolean =>
    bears(person, (given) => isPetForm(word, given)) &&
    Math.min(narrated, total(person, "narrated")) < NARRATED_OFTEN;
  return commonest(people.filter(mayBe));
}

/** "Mr. Darcy" is the one Darcy whom that title fits. `rivals` are the surname's other titled uses. */
function byTitledSurname(name: Name, family: Person[], rivals: Name[]): Person | undefined {
  const fitting = (one: Name): Person[] => {
    const compatible = family.filter((person) => person[0].words.length > 1 && isCompatible(one, person));
    const titled = compatible.filter((person) => person.some(({ titles }) => titles.includes(one.titles[0])));
    const gendered = compatible.filter((person) => one.gender && genderOf(person) === one.gender);
    return [titled, gendered].find(({ length }) => length > 0) ?? compatible;
  };
  const [person, another] = fitting(name);
  const isContested = rivals.some((rival) => !isCompatible(rival, [name]) && fitting(rival).includes(person));
  return another || isContested ? undefined : person;
}

/** In fiction a bare surname is a man's. */
function byBareSurname(bearers: Person[]): Person | undefined {
  const isWoman = (person: Person): boolean =>
    person.some((name) => rankOf(name) && name.gender === "female");
  return commonest(bearers.filter((person) => !isWoman(person))) ?? commonest(bearers);
}

function personOf(name: Name, related: Person[], rivals: Name[]): Person | undefined {
  const people = related.filter((person) => isCompatible(name, person));
  if (name.words.length > 1) return byFullName(name, people);
  const family = related.filter(([fullest]) => lastWord(fullest) === name.words[0]);
  const others = takesGivenName(name) ? people.filter((person) => !family.includes(person)) : [];
  if (name.titles.length > 0)
    return byTitledSurname(name, family, rivals) ?? byGivenName(name, others) ?? byPetForm(name, others);
  const bearers = family.filter((person) => people.includes(person));
  return byGivenName(name, others) ?? byBareSurname(bearers) ?? byPetForm(name, others);
}

function toNamesakes(person: Person): Namesakes {
  const aliases = person.toSorted((a, b) => b.count - a.count).map(({ name }) => name);
  return { name: aliases[0], aliases, count: total(person), gender: genderOf(person) };
}

/**
 * Groups the names of a whole text by person, commonest first: "Lizzy", "Elizabeth" and "Miss Elizabeth Bennet"
 * are one, and "Mr. Bennet" and "Mrs. Bennet" are two. A name that could be several people's goes to the
 * commonest of them, unless it has a title, as "Miss Bennet" has: then it stands alone.
 */
export function mergeNames(uses: readonly NameUse[]): Namesakes[] {
  const names = uses.map((use): Name => {
    const parsed = parseName(use.name);
    return { ...use, ...parsed, gender: parsed.gender ?? use.gender ?? parsed.likelyGender };
  });
  // Fuller names come first, so that shorter ones have people to choose among. Pet forms come last.
  const isPet = ({ words }: Name): number => Number(words.length === 1 && formalNames(words[0]).length > 0);
  const order = (a: Name, b: Name): number =>
    b.words.length - a.words.length ||
    isPet(a) - isPet(b) ||
    b.titles.length - a.titles.length ||
    b.count - a.count;
  const titled = new Map<string, Name[]>();
  for (const name of names.filter(({ titles, words }) => titles.length > 0 && words.length === 1))
    titled.set(name.words[0], [...(titled.get(name.words[0]) ?? []), name].slice(0, MOST_RIVALS));

  const people: Person[] = [];
  const bySpelling = new Map<string, Person>();
  const byWord = new Map<string, Person[]>();
  for (const name of names.sort(order)) {
    const spelling = [...name.titles, ...name.words, name.suffix].join(" ");
    const keys =
      name.words.length === 1 ? [name.words[0], ...formalNames(name.words[0])] : name.words.slice(-1);
    const related = [...new Set(keys.flatMap((key) => byWord.get(key) ?? []))];
    const person = bySpelling.get(spelling) ?? personOf(name, related, titled.get(name.words[0]) ?? []) ?? [];
    if (person.push(name) === 1) people.push(person);
    bySpelling.set(spelling, person);
    for (const word of name.words) {
      const known = byWord.get(word) ?? [];
      if (known.length < MOST_RIVALS && !known.includes(person)) byWord.set(word, [...known, person]);
    }
  }
  return people.map(toNamesakes).sort((a, b) => b.count - a.count);
}
