import {
  genderOf,
  isCompatible,
  isRivalForm,
  NARRATED_OFTEN,
  type Name,
  type NameUse,
  type Person,
  rankOf,
  suitsTitle,
  total,
} from "./name.ts";
import { parseName } from "./parse-name.ts";
import { BEFORE_GIVEN_NAME, formalNames, type Gender, isPetForm } from "./word-lists.ts";

export type { NameUse };

/** The names of one person. */
export interface Namesakes {
  /** The commonest. */
  name: string;
  /** All of them, commonest first. */
  aliases: string[];
  count: number;
  gender?: Gender;
}

/** A name that is used this many times as often as its rival wins. */
const FAR_COMMONER = 8;
/** Bounds the work on a list of people with one surname. */
const MOST_RIVALS = 50;

const lastWord = ({ words }: Name): string => words[words.length - 1];
const commonest = (people: Person[]): Person | undefined => people.toSorted((a, b) => total(b) - total(a))[0];
const takesGivenName = ({ titles }: Name): boolean => titles.every((title) => BEFORE_GIVEN_NAME.has(title));
const hasGivenName = (name: Name): boolean => name.words.length > 1 || takesGivenName(name);

/** "Gussie" for "Gustave". It is weak evidence, so it counts only beside the same surname. */
function isDiminutive(short: string, name: string): boolean {
  const stem = /^(\p{L}{4,}?)(ey|ie|y)$/u.exec(short)?.[1].replace(/(.)\1$/, "$1");
  return stem !== undefined && name.length > short.length && name.startsWith(stem);
}

function isSameGivenName(a: string, b: string): boolean {
  const isInitial = (a.length === 1 && b.startsWith(a)) || (b.length === 1 && a.startsWith(b));
  return a === b || isInitial || [isPetForm, isDiminutive].some((isForm) => isForm(a, b) || isForm(b, a));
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
  const uses = (person: Person): number => total(person.filter(({ words }) => words[0] === word));
  const bearers = people.filter((person) => bears(person, (given) => given === word));
  return bearers.sort((a, b) => uses(b) - uses(a))[0];
}

function byPetForm({ words: [word], narrated = 0 }: Name, people: Person[]): Person | undefined {
  const mayBe = (person: Person): boolean =>
    bears(person, (given) => isPetForm(word, given)) &&
    Math.min(narrated, total(person, "narrated")) < NARRATED_OFTEN;
  return commonest(people.filter(mayBe));
}

const bearsTitle = (person: Person, name: Name): boolean =>
  person.some(({ titles }) => titles.includes(name.titles[0]));

/** "Mr. Darcy" is the one Darcy whom that title fits. `rivals` are the surname's other titled uses. */
function byTitledSurname(name: Name, family: Person[], rivals: Name[]): Person | undefined {
  const fitting = (one: Name): Person[] => {
    const compatible = family.filter(
      (person) => person[0].words.length > 1 && isCompatible(one, person) && suitsTitle(one, person),
    );
    const titled = compatible.filter((person) => bearsTitle(person, one));
    const gendered = compatible.filter((person) => one.gender && genderOf(person) === one.gender);
    return [titled, gendered].find(({ length }) => length > 0) ?? compatible;
  };
  const [person, another] = fitting(name).sort((a, b) => total(b) - total(a));
  const isContested = rivals.some(
    (rival) =>
      FAR_COMMONER * rival.count > name.count &&
      (!isCompatible(rival, [name]) || isRivalForm(rival, name)) &&
      fitting(rival).includes(person),
  );
  const isUnclear = another && FAR_COMMONER * total(another) > total(person);
  return isUnclear || (isContested && !bearsTitle(person, name)) ? undefined : person;
}

/** In fiction a bare surname is a man's. */
function byBareSurname(bearers: Person[]): Person | undefined {
  const isUntitled = (person: Person): boolean => genderOf(person) !== "female" || !person.some(rankOf);
  const men = bearers.filter((person) => genderOf(person) !== "female");
  return commonest(men) ?? commonest(bearers.filter(isUntitled)) ?? commonest(bearers);
}

function personOf(name: Name, related: Person[], rivals: Name[]): Person | undefined {
  const people = related.filter((person) => isCompatible(name, person));
  if (name.words.length > 1) return byFullName(name, people);
  // The fullest name may run on past the surname, as in the heading "Ann Lee Returns".
  const family = related.filter((person) =>
    person.some((one, i) => (i === 0 || one.words.length > 1) && lastWord(one) === name.words[0]),
  );
  const others = takesGivenName(name) ? people.filter((person) => !family.includes(person)) : [];
  // "Madame Vane" is "Countess Vane", if the text gives neither a fuller name.
  const isSameTitled = (person: Person): boolean =>
    people.includes(person) &&
    person[0].words.length === 1 &&
    name.gender !== undefined &&
    genderOf(person) === name.gender;
  if (name.titles.length > 0)
    return (
      byTitledSurname(name, family, rivals) ??
      byGivenName(name, others) ??
      byPetForm(name, others) ??
      family.find(isSameTitled)
    );
  const bearers = family.filter((person) => people.includes(person));
  // A slip such as "Syme Gregory" must not make a given name of a surname.
  const [asGiven, asSurname] = [byGivenName(name, others), byBareSurname(bearers)];
  const isSlip = asGiven && asSurname && total(asGiven) === 1 && total(asSurname) > 1;
  return (isSlip ? asSurname : (asGiven ?? asSurname)) ?? byPetForm(name, others);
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
  // A given name comes before the titled surnames, whose bearers it helps to tell apart.
  const givenNames = new Set(names.flatMap(({ words }) => (words.length > 1 ? words[0] : [])));
  const surnames = new Set(names.flatMap(({ words }) => (words.length > 1 ? words.slice(-1) : [])));
  const isGiven = ({ titles, words: [word] }: Name): number =>
    Number(titles.length === 0 && givenNames.has(word) && !surnames.has(word));
  const order = (a: Name, b: Name): number =>
    b.words.length - a.words.length ||
    isGiven(b) - isGiven(a) ||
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
