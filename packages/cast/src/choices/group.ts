import { addVotes, noVotes, type Votes, WEIGHTS } from "../gender.ts";
import type { Mention } from "../mentions/mention.ts";
import type { Person } from "../people/person.ts";

/** The mentions that have been given to one entity so far. */
export interface Group {
  mentions: Mention[];
  /** For one of the cast. */
  person?: Person;
  /** Whether it is a place or an organization that has a name. */
  isNamedThing: boolean;
  /** Whether it has been "we". */
  isPlural: boolean;
  votes: Readonly<Votes>;
  /** What `latestOf` gives, once it has been asked. Of most groups it never is. */
  latest?: Latest;
  /** How often each noun has been used for it, as `nounKey` spells it. Most groups have none. */
  nouns?: Map<string, number>;
}

/** `spokenOf` is in the third person inside a quote, and `present` is a quote's "I" or "you". */
export type Sort = "any" | "named" | "narrated" | "subject" | "pronoun" | "spokenOf" | "present";

type Latest = Record<Sort, Mention | undefined>;

/** A group shares its first votes, and takes a copy to change them. */
const NO_VOTES = noVotes();

export function newGroup(person?: Person): Group {
  const votes = person?.votes ?? NO_VOTES;
  return {
    mentions: [],
    person,
    isNamedThing: false,
    isPlural: false,
    votes,
    latest: undefined,
    nouns: undefined,
  };
}

function note(latest: Latest, mention: Mention): void {
  const { kind, line, role } = mention;
  latest.any = mention;
  if (kind === "name" || kind === "noun") latest.named = mention;
  if (kind === "he" || kind === "she") latest.pronoun = mention;
  if (line < 0) latest.narrated = mention;
  else if (kind === "i" || kind === "you" || role === "vocative") latest.present = mention;
  else latest.spokenOf = mention;
  if (line < 0 && (role === "subject" || role === "speaker")) latest.subject = mention;
}

/** Its latest mention of each sort. */
export function latestOf(group: Group): Latest {
  if (group.latest) return group.latest;
  group.latest = {
    any: undefined,
    named: undefined,
    narrated: undefined,
    subject: undefined,
    pronoun: undefined,
    spokenOf: undefined,
    present: undefined,
  };
  for (const mention of group.mentions) note(group.latest, mention);
  return group.latest;
}

/** "Her aunt" and "my aunt" are one relation, where "her" and "my" are one person. */
export const nounKey = ({ word }: Mention, owner?: Group): string =>
  owner?.person ? `${owner.person.id} ${word}` : word;

function countNoun(group: Group, key: string, count: number): void {
  group.nouns ??= new Map();
  group.nouns.set(key, (group.nouns.get(key) ?? 0) + count);
}

export function addMention(group: Group, mention: Mention, owner?: Group): void {
  const { kind, gender } = mention;
  // Most groups stay at one mention, and a first push would make room for seventeen.
  if (group.mentions.length === 0) group.mentions = [mention];
  else group.mentions.push(mention);
  if (gender && kind !== "name")
    group.votes = { ...group.votes, [gender]: group.votes[gender] + WEIGHTS.word };
  group.isPlural ||= kind === "we";
  if (group.latest) note(group.latest, mention);
  if (kind === "noun" && mention.isPerson)
    for (const key of new Set([mention.word, nounKey(mention, owner)])) countNoun(group, key, 1);
}

/** Moves all that `from` holds. */
export function absorb(group: Group, from: Group): void {
  const [latest, others] = [latestOf(group), latestOf(from)];
  for (const mention of from.mentions.splice(0)) group.mentions.push(mention);
  group.votes = { ...group.votes };
  addVotes(group.votes, from.votes);
  group.isNamedThing ||= from.isNamedThing;
  for (const [sort, mention] of Object.entries(others) as [Sort, Mention | undefined][])
    if (mention && mention.index > (latest[sort]?.index ?? -1)) latest[sort] = mention;
  for (const [key, count] of from.nouns ?? []) countNoun(group, key, count);
}
