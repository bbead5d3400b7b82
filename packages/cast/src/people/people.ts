// The cast, settled over the whole text: each name in turn joins one of the people so far, or is somebody new.
import type { Steps } from "@referent/text";
import type { CastMember } from "../corrections.ts";
import { addVotes, noVotes, WEIGHTS } from "../gender.ts";
import type { Story } from "../mentions/mention.ts";
import { aliasKey, headOf } from "../names/parse-name.ts";
import { GENERIC_NOUNS } from "../word-lists.ts";
import { gatherEvidence } from "./evidence.ts";
import { findNames, type Name, toName } from "./names.ts";
import { type Kindred, kindredAmong, type Namesake, namesakesOf } from "./namesakes.ts";
import type { Bearer, People, Person } from "./person.ts";

export interface NameChoice {
  story: Story;
  name: Name;
  options: Namesake[];
  kindred: Kindred;
}

/** The chance of each option, and last that of somebody new. */
export type Scorer<Choice> = (choice: Choice) => ArrayLike<number>;

/** A name is shared with anybody of a like name who has this chance. */
const LEAST_SHARE = 0.1;
/** To join two people is the worse mistake, so names with no likeness are joined only at this chance. */
const LEAST_UNLIKE = 0.7;
const FEWEST_USES = 3;
const KINDS_IN_TURN = ["named", "described", "narrator"];

/** A description can be one person's throughout only if it recurs, and is not "a clerk", "her aunt" or "the man". */
const isPassing = ({ kind, mentions, text }: Name): boolean =>
  kind === "described" &&
  (mentions.length < FEWEST_USES || !/^(the|my) /.test(text) || GENERIC_NOUNS.has(headOf(text)));

/** The commonest names come first. They have the most evidence, and a rare one cannot then join two of them. */
const byTurn = (a: Name, b: Name): number =>
  KINDS_IN_TURN.indexOf(a.kind) - KINDS_IN_TURN.indexOf(b.kind) ||
  Math.sign(b.words.length) - Math.sign(a.words.length) ||
  b.mentions.length - a.mentions.length ||
  b.words.length - a.words.length;

/** `members` are the caller's. They keep their names, and no two of them are ever one. */
export function* findPeople(story: Story, members: CastMember[], score: Scorer<NameChoice>): Steps<People> {
  const aliasesOf = ({ name, aliases = [] }: CastMember): string[] => [name, ...aliases];
  const names = yield* findNames(story, new Set(members.flatMap(aliasesOf).map(aliasKey)));
  const relations = yield* gatherEvidence(story, names);
  const people: People = { cast: [], bearers: new Map() };
  const ownerOf = ({ key }: Name): Person | undefined => people.bearers.get(key)?.[0].person;
  function enrol(member?: CastMember): Person {
    const person = { id: people.cast.length, names: [], votes: noVotes(), member };
    people.cast.push(person);
    return person;
  }
  function give(name: Name, bearers: Bearer[]): void {
    people.bearers.set(name.key, bearers);
    bearers[0].person.names.push(name);
    addVotes(bearers[0].person.votes, name.votes);
  }
  for (const member of members) {
    const person = enrol(member);
    if (member.gender) person.votes[member.gender] += WEIGHTS.told;
    for (const alias of aliasesOf(member)) {
      const name = names.get(aliasKey(alias)) ?? toName(alias);
      if (!ownerOf(name)) give(name, [{ person, chance: 1 }]);
    }
  }
  const inTurn = [...names.values()].sort(byTurn);
  const kindred = kindredAmong([...new Set([...people.cast.flatMap((person) => person.names), ...inTurn])]);

  for (const name of inTurn) {
    if (ownerOf(name)) continue;
    const options = isPassing(name) ? [] : namesakesOf(name, kindred, relations, ownerOf);
    const chances = options.length > 0 ? score({ story, name, options, kindred }) : [1];
    const ranked = options
      .map((one, i) => ({ ...one, chance: chances[i] }))
      .filter(
        ({ likeness, chance }) => likeness !== "none" || chance >= (name.kind === "named" ? LEAST_UNLIKE : 0),
      )
      .sort((a, b) => b.chance - a.chance);
    const isNew = !(ranked[0]?.chance > chances[options.length]);
    const owner = isNew ? { person: enrol(), chance: chances[options.length] } : ranked[0];
    const sharers = ranked.filter(
      (one) => one !== owner && one.likeness !== "none" && one.chance >= LEAST_SHARE,
    );
    give(
      name,
      [owner, ...sharers].map(({ person, chance }) => ({ person, chance })),
    );
    yield;
  }
  return people;
}
