// The cast, settled over the whole text: each name in turn joins one of the people so far, or is somebody new.
import { flatMapInSteps, type Steps } from "@referent/text";
import type { CastMember } from "../corrections.ts";
import { addVotes, noVotes, WEIGHTS } from "../gender.ts";
import type { Story } from "../mentions/mention.ts";
import { headOf } from "../names/parse-name.ts";
import { GENERIC_NOUNS } from "../word-lists.ts";
import { gatherEvidence, type Relations } from "./evidence.ts";
import { findNames, type Name } from "./names.ts";
import {
  isCommonGivenName,
  type Kindred,
  kindredAmong,
  type Namesake,
  namesakesOf,
  sharersOf,
} from "./namesakes.ts";
import { type Bearer, type People, type Person, usesOf } from "./person.ts";

export interface NameChoice {
  story: Story;
  name: Name;
  options: Namesake[];
  kindred: Kindred;
}

/** The chance of each option, and last that of somebody new. */
export type Scorer<Choice> = (choice: Choice) => ArrayLike<number>;

/** A name is shared with another who could bear it, if they are named at least this often beside its owner. */
const LEAST_SHARE = 0.02;
/** To join two people is the worse mistake, so names with no likeness are joined only at this chance. */
const LEAST_UNLIKE = 0.7;
const FEWEST_USES = 3;
/** In tokens: how long somebody may be described before they are named. */
const INTRODUCTION = 1000;

/** A description can be one person's throughout only if it recurs, and is not "a clerk", "her aunt" or "the man". */
const isPassing = ({ kind, mentions, text }: Name): boolean =>
  kind === "described" &&
  (mentions.length < FEWEST_USES || !/^(the|my) /.test(text) || GENERIC_NOUNS.has(headOf(text)));

/**
 * Within a turn the commonest names come first: they have the most evidence, and a rare one cannot then join two of
 * them. What several could bear, such as "John" or "the Colonel", waits until those people are known.
 */
function turnOf(name: Name, kindred: Kindred): number {
  if (name.kind !== "named") return name.kind === "described" ? 2 : 3;
  return Number(name.words.length === 0 || isCommonGivenName(name, kindred));
}

/** Where a person enters, if a description was in use long before. "The captain" was then somebody else. */
function lateEntrance({ kind, words, mentions }: Name, { names }: Person): number | undefined {
  if (kind === "narrator" || (kind === "named" && words.length > 0)) return undefined;
  const from =
    Math.min(...names.map((name) => name.mentions[0]?.head ?? Number.POSITIVE_INFINITY)) - INTRODUCTION;
  const earlier = mentions.filter(({ head }) => head < from).length;
  return earlier >= Math.max(FEWEST_USES, mentions.length / 10) ? from : undefined;
}

/** A story's names and what it shows of them. No correction changes this. */
export interface Census {
  story: Story;
  inTurn: Name[];
  nameOf(alias: string): Name;
  relations: Relations;
  kindred: Kindred;
}

export function* takeCensus(story: Story): Steps<Census> {
  const { names, nameOf } = yield* findNames(story);
  const mostUsed = [...names.values()].sort(
    (a, b) => b.mentions.length - a.mentions.length || b.words.length - a.words.length,
  );
  const kindred = kindredAmong(mostUsed);
  const turns = new Map(yield* flatMapInSteps(mostUsed, (name) => [[name, turnOf(name, kindred)] as const]));
  const inTurn = mostUsed.toSorted((a, b) => Number(turns.get(a)) - Number(turns.get(b)));
  return { story, inTurn, nameOf, relations: yield* gatherEvidence(story, names), kindred };
}

/** `members` are the caller's. They keep their names, and no two of them are ever one. */
export function* findPeople(census: Census, members: CastMember[], score: Scorer<NameChoice>): Steps<People> {
  const { story, inTurn, relations } = census;
  const people: People = { cast: [], bearers: new Map(), heirs: new Map() };
  const ownerOf = ({ key }: Name): Person | undefined => people.bearers.get(key)?.[0].person;
  function enrol(member?: CastMember): Person {
    const person = { id: people.cast.length, names: [], votes: noVotes(), member };
    people.cast.push(person);
    return person;
  }
  function give(name: Name, owner: Bearer): void {
    people.bearers.set(name.key, [owner]);
    owner.person.names.push(name);
    addVotes(owner.person.votes, name.votes);
  }
  for (const member of members) {
    const person = enrol(member);
    if (member.gender) person.votes[member.gender] += WEIGHTS.told;
    for (const name of [member.name, ...(member.aliases ?? [])].map(census.nameOf))
      if (!ownerOf(name)) give(name, { person, chance: 1 });
  }
  const told = new Set(people.cast.flatMap((person) => person.names));
  const all = new Set([...inTurn, ...told]);
  const kindred = all.size > inTurn.length ? kindredAmong([...all]) : census.kindred;

  for (const name of inTurn) {
    if (ownerOf(name)) continue;
    const options = isPassing(name) ? [] : namesakesOf(name, kindred, relations, ownerOf);
    const chances = options.length > 0 ? score({ story, name, options, kindred }) : [1];
    const [best] = options
      .map((one, i) => ({ ...one, chance: chances[i] }))
      .filter(
        ({ likeness, chance }) => likeness !== "none" || name.kind !== "named" || chance >= LEAST_UNLIKE,
      )
      .sort((a, b) => b.chance - a.chance);
    const bearer =
      best?.chance > chances[options.length] ? { person: best.person, chance: best.chance } : undefined;
    const from = bearer && lateEntrance(name, bearer.person);
    if (bearer && from !== undefined) people.heirs.set(name.key, { ...bearer, from });
    give(name, bearer && from === undefined ? bearer : { person: enrol(), chance: 1 });
    yield;
  }
  yield* flatMapInSteps(inTurn, (name) => {
    if (told.has(name)) return [];
    const bearers = people.bearers.get(name.key) ?? [];
    const [owner, sharers] = [bearers[0], sharersOf(name, kindred, ownerOf)];
    const total = [owner.person, ...sharers].reduce(
      (sum, person) => sum + usesOf(person),
      1 - name.mentions.length,
    );
    for (const person of sharers) {
      const chance = usesOf(person) / total;
      if (chance < LEAST_SHARE) continue;
      bearers.push({ person, chance: chance / 2 });
      owner.chance *= 1 - chance / 2;
    }
    return [];
  });
  return people;
}
