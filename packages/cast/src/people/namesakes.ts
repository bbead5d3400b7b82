// The people whom a name might belong to.
import { clash, genderOf } from "../gender.ts";
import { LIKENESSES, type Likeness, likenessOf, mayBeGiven, spellsOut, stemsOf } from "../names/likeness.ts";
import { EXCLUSIVE_TITLES } from "../names/word-lists.ts";
import { type Evidence, noEvidence, type Relations } from "./evidence.ts";
import type { Name } from "./names.ts";
import { kindOf, type Person, usesOf } from "./person.ts";

/** One of the people so far, as seen from a name. */
export interface Namesake {
  person: Person;
  likeness: Likeness;
  /** Whichever of their names has that likeness. */
  closest: Name;
  /** The commonest full name that holds this name and one of theirs. */
  bridge?: Name;
  evidence: Evidence;
}

/** Gives every name of the text that has a likeness to this one, whether it is anybody's yet or not. */
export type Kindred = (name: Name) => Name[];

const MOST_OPTIONS = 12;
/** Bounds the work on a list of people with one surname. */
const MOST_WITH_A_STEM = 60;
/** In occasions: what two names with no likeness need, to be thought of as one person's. */
const LEAST_EVIDENCE = 2;
/** Narration may name its narrator now and then, in a letter or a signature: at most this share of the uses. */
const MOST_NARRATED = 0.2;
const COMMON_SHARE = 0.15;

/** `names` are in the order of their worth. */
export function kindredAmong(names: Name[]): Kindred {
  const index = new Map<string, Name[]>();
  for (const name of names.filter(({ kind }) => kind === "named")) {
    for (const stem of new Set(stemsOf(name))) {
      const known = index.get(stem) ?? [];
      if (known.length < MOST_WITH_A_STEM) index.set(stem, [...known, name]);
    }
  }
  const found = new Map<Name, Name[]>();
  return (name) => {
    if (!found.has(name)) {
      const stemmed = new Set(
        name.kind === "narrator" ? [] : stemsOf(name).flatMap((stem) => index.get(stem) ?? []),
      );
      found.set(
        name,
        [...stemmed].filter((other) => other !== name && likenessOf(name, other) !== "none"),
      );
    }
    return found.get(name) ?? [];
  };
}

/** Which part of a fuller name a name is. "Long John" is the given name of "Long John Silver". */
function partOf(name: Name, full: Name): "given" | "surname" | undefined {
  const { length } = name.words;
  if (length === 0 || length >= full.words.length || clash(name.gender, full.gender)) return undefined;
  if (length > 1) return name.words.every((word, i) => word === full.words[i]) ? "given" : undefined;
  const likeness = likenessOf(name, full);
  if (likeness === "surname") return likeness;
  return mayBeGiven(name, [full]) && /^(given|pet|short)$/.test(likeness) ? "given" : undefined;
}

function surnameOf(name: Name, kindred: Kindred): string | undefined {
  const spelt = name.words.length === 1 ? kindred(name).find((full) => spellsOut(full, name)) : undefined;
  if (spelt) return spelt.words.at(-1);
  const [part] = kindred(name).flatMap((full) => partOf(name, full) ?? []);
  const hasOne = part ? part === "surname" : name.words.length > 1 || !mayBeGiven(name);
  return hasOne && name.kind === "named" && !/^the /i.test(name.text) ? name.words.at(-1) : undefined;
}

function bridgeOf(name: Name, other: Name, kindred: Name[]): Name | undefined {
  return kindred.find((full) => {
    const [own, theirs] = [partOf(name, full), partOf(other, full)];
    return own && theirs && own !== theirs;
  });
}

function namesakeOf(name: Name, person: Person, kindred: Name[], relations: Relations): Namesake {
  const evidence = noEvidence();
  const namesake: Namesake = { person, likeness: "none", closest: person.names[0], evidence };
  for (const other of person.names) {
    const isNamed = other.kind === "named" && name.kind !== "narrator";
    const bridge = isNamed ? bridgeOf(name, other, kindred) : undefined;
    const written = isNamed ? likenessOf(name, other) : "none";
    // "The hall" is not short for Hallward.
    const own = name.kind === "described" && /^(short|pet)$/.test(written) ? "none" : written;
    const likeness = bridge && own === "none" ? "bridged" : own;
    namesake.bridge ??= bridge;
    if (LIKENESSES.indexOf(likeness) < LIKENESSES.indexOf(namesake.likeness))
      Object.assign(namesake, { likeness, closest: other });
    for (const [kind, amount] of Object.entries(relations.get(name)?.get(other) ?? {}))
      evidence[kind as keyof Evidence] += amount;
  }
  return namesake;
}

const weightOf = ({ linked, answers, apposed }: Evidence): number => linked + answers + apposed;

const areMissAndMrs = (a: Name, b: Name): boolean => [a.titles[0], b.titles[0]].sort().join() === "miss,mrs";

/** "Tom Lee" and "Ann Lee", or "Mrs. Lee" and "Mrs. Vane" or "Miss Lee". */
function areTwo(name: Name, other: Name, kindred: Kindred): boolean {
  const likeness = likenessOf(name, other);
  if (likeness === "family") return true;
  if (likeness === "same" || likeness === "surname")
    return areMissAndMrs(name, other) && name.words.at(-1) === other.words.at(-1);
  const isOneRank = EXCLUSIVE_TITLES.has(name.titles[0]) && name.titles[0] === other.titles[0];
  const isSurname = (one: Name): boolean => one.words.length === 1 && !mayBeGiven(one, kindred(one));
  return likeness === "none" && isOneRank && isSurname(name) && isSurname(other);
}

/** The commonest full names that a person's given names stand for: "Miss Ann Lee", for "Ann". */
function fullNamesOf(names: Name[], kindred: Kindred): Name[] {
  return names.flatMap((name) => {
    const fulls = kindred(name).filter((full) => partOf(name, full) === "given");
    const likeliest = fulls.find((full) => spellsOut(full, name)) ?? fulls[0];
    return fulls.filter((full) => full.words.at(-1) === likeliest.words.at(-1));
  });
}

/** What no evidence overrules. */
function mayBe(name: Name, { person, likeness, evidence }: Namesake, kindred: Kindred): boolean {
  if (kindOf(person) === "described" || clash(genderOf(name.votes), genderOf(person.votes))) return false;
  const named = person.names.filter(({ kind }) => kind === "named");
  if (name.kind === "narrator") {
    const count = (of: (one: Name) => number): number => named.reduce((sum, one) => sum + of(one), 0);
    return count(({ narrated }) => narrated) <= MOST_NARRATED * count(({ mentions }) => mentions.length);
  }
  const isMale = [name, person].some(({ votes }) => genderOf(votes) === "male");
  // A woman may have a second surname, and a man has not.
  const [surname, surnames] = [
    surnameOf(name, kindred),
    named.flatMap((one) => surnameOf(one, kindred) ?? []),
  ];
  const borne = [...surnames, ...named.flatMap(({ words }) => words)];
  if (isMale && surname && surnames.length > 0 && !borne.includes(surname)) return false;
  const [own, theirs] = [[name], named].map((names) => [...names, ...fullNamesOf(names, kindred)]);
  const isOneName = own.some(
    (one) => one.words.length > 1 && theirs.some((other) => /^(same|full)$/.test(likenessOf(one, other))),
  );
  if (!isOneName && own.some((one) => theirs.some((other) => areTwo(one, other, kindred)))) return false;
  // "Henry II" and "Tom Lee Jr." are not the one without.
  const isMarked = name.suffix !== undefined || name.words.length + name.titles.length > 1;
  if (isMarked && named.every(({ suffix }) => suffix !== name.suffix)) return false;
  return likeness !== "none" || weightOf(evidence) >= LEAST_EVIDENCE;
}

/** Likeliest first. The narrator has one at most: whoever's name they answer to most, and say least. */
export function namesakesOf(
  name: Name,
  kindred: Kindred,
  relations: Relations,
  ownerOf: (name: Name) => Person | undefined,
): Namesake[] {
  const own = kindred(name);
  const bridged = own.flatMap((full) => (partOf(name, full) ? kindred(full) : []));
  const tied = [...(relations.get(name) ?? [])].flatMap(([other, evidence]) =>
    weightOf(evidence) > 0.2 ? other : [],
  );
  const isNarrator = name.kind === "narrator";
  const rank = ({ likeness, evidence }: Namesake): number =>
    1e3 * Number(likeness !== "none") + weightOf(evidence) - (isNarrator ? 2 * evidence.names : 0);
  return [...new Set([...own, ...bridged, ...tied].flatMap((other) => ownerOf(other) ?? []))]
    .map((person) => namesakeOf(name, person, own, relations))
    .filter((namesake) => mayBe(name, namesake, kindred) && rank(namesake) > 0)
    .sort((a, b) => rank(b) - rank(a) || usesOf(b.person) - usesOf(a.person))
    .slice(0, isNarrator ? 1 : MOST_OPTIONS);
}

/** Everybody but its owner whom a name of one word could mean: each Miss Bennet, or each John. */
export function sharersOf(
  name: Name,
  kindred: Kindred,
  ownerOf: (name: Name) => Person | undefined,
): Person[] {
  const fulls = name.kind === "named" && name.words.length === 1 ? kindred(name) : [];
  const bearers = fulls.flatMap((full) =>
    full.words.includes(name.words[0]) && partOf(name, full) ? (ownerOf(full) ?? []) : [],
  );
  return [...new Set(bearers)].filter(
    (person) =>
      person !== ownerOf(name) &&
      !clash(genderOf(name.votes), genderOf(person.votes)) &&
      !person.names.some((other) => areMissAndMrs(name, other)),
  );
}

/** Whether a given name stands in several people's full names, none of which has nearly all the uses. */
export function isCommonGivenName(name: Name, kindred: Kindred): boolean {
  const fulls = name.words.length === 1 && name.titles.length === 0 ? kindred(name) : [];
  const bearing = fulls.filter((full) => full.words.length > 1 && full.words.includes(name.words[0]));
  if (!bearing.some((full) => partOf(name, full) === "given")) return false;
  const usesIn = (some: Name[]): number => some.reduce((sum, { mentions }) => sum + mentions.length, 0);
  const others = bearing.filter((full) => !/^(same|full)$/.test(likenessOf(bearing[0], full)));
  return usesIn(others) > Math.max(2, COMMON_SHARE * usesIn(bearing));
}
