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
  votes: Votes;
  /** Its latest mention of each sort, for a scorer. */
  last: Partial<Record<Sort, Mention>>;
  /** How often each noun has been used for it, as `nounKey` spells it. Most groups have none. */
  nouns?: Map<string, number>;
}

/** `spokenOf` is in the third person inside a quote, and `present` is a quote's "I" or "you". */
export type Sort = "any" | "named" | "narrated" | "subject" | "pronoun" | "spokenOf" | "present";

export function newGroup(person?: Person): Group {
  const last = {
    any: undefined,
    named: undefined,
    narrated: undefined,
    subject: undefined,
    pronoun: undefined,
    spokenOf: undefined,
    present: undefined,
  };
  return {
    mentions: [],
    person,
    isNamedThing: false,
    isPlural: false,
    votes: { ...(person?.votes ?? noVotes()) },
    last,
    nouns: undefined,
  };
}

/** "Her aunt" and "my aunt" are one relation, where "her" and "my" are one person. */
export const nounKey = ({ word }: Mention, owner?: Group): string =>
  owner?.person ? `${owner.person.id} ${word}` : word;

function countNoun(group: Group, key: string, count: number): void {
  group.nouns ??= new Map();
  group.nouns.set(key, (group.nouns.get(key) ?? 0) + count);
}

export function addMention(group: Group, mention: Mention, owner?: Group): void {
  const { kind, line, role, gender } = mention;
  const { last } = group;
  // Most groups stay at one mention, and a first push would make room for seventeen.
  if (group.mentions.length === 0) group.mentions = [mention];
  else group.mentions.push(mention);
  if (gender && kind !== "name") group.votes[gender] += WEIGHTS.word;
  group.isPlural ||= kind === "we";
  last.any = mention;
  if (kind === "name" || kind === "noun") last.named = mention;
  if (kind === "he" || kind === "she") last.pronoun = mention;
  if (line < 0) last.narrated = mention;
  else if (kind === "i" || kind === "you" || role === "vocative") last.present = mention;
  else last.spokenOf = mention;
  if (line < 0 && (role === "subject" || role === "speaker")) last.subject = mention;
  if (kind === "noun" && mention.isPerson)
    for (const key of new Set([mention.word, nounKey(mention, owner)])) countNoun(group, key, 1);
}

/** Moves all that `from` holds. */
export function absorb(group: Group, from: Group): void {
  for (const mention of from.mentions.splice(0)) group.mentions.push(mention);
  addVotes(group.votes, from.votes);
  group.isNamedThing ||= from.isNamedThing;
  for (const [sort, mention] of Object.entries(from.last) as [Sort, Mention | undefined][])
    if (mention && mention.index > (group.last[sort]?.index ?? -1)) group.last[sort] = mention;
  for (const [key, count] of from.nouns ?? []) countNoun(group, key, count);
}
