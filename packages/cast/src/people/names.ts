// The ways in which a text names or describes people, each with what the whole text shows of it.
import { flatMapInSteps, type Steps } from "@referent/text";
import { noVotes, type Votes, WEIGHTS } from "../gender.ts";
import { linksOf, type Mention, type Story, shareOf } from "../mentions/mention.ts";
import {
  aliasKey,
  headOf,
  isDescription,
  NARRATOR,
  type ParsedName,
  parseName,
} from "../names/parse-name.ts";
import { EXCLUSIVE_TITLES } from "../names/word-lists.ts";
import { wordAt } from "../tagged-document.ts";
import { GENERIC_NOUNS, KIN, NOUN_GENDERS, PERSON_NOUNS } from "../word-lists.ts";

/** One name or description, in all its spellings. */
export interface Name extends ParsedName {
  key: string;
  /** Its usual spelling. */
  text: string;
  /** `narrator` stands for every "I" outside quotes. */
  kind: "named" | "described" | "narrator";
  mentions: Mention[];
  /** How many of those stand outside quotes, are the subject of a speech tag, and address somebody. */
  narrated: number;
  speaks: number;
  addressed: number;
  votes: Votes;
}

export const NARRATOR_KEY = aliasKey(NARRATOR);

/** The key of the Name that a mention would belong to. */
export function keyOf({ kind, key, line }: Mention): string | undefined {
  if (kind === "i") return line < 0 ? NARRATOR_KEY : undefined;
  return (kind === "name" || kind === "noun") && key !== NARRATOR_KEY ? key : undefined;
}

const countOf = (mentions: Mention[], test: (mention: Mention) => boolean): number =>
  mentions.filter(test).length;

export function commonest<T>(items: T[], keyFor: (item: T) => string): T {
  const keys = items.map(keyFor);
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const [[best]] = [...counts].sort((a, b) => b[1] - a[1]);
  return items[keys.indexOf(best)];
}

/** Somebody who enters as "a stranger" is "the stranger" from then on. */
function spellingOf({ document }: Story, mentions: Mention[]): string {
  const definite = mentions.filter(({ text }) => !/^an? /.test(text));
  const { text, kind } = commonest(definite.length > 0 ? definite : mentions, (one) => one.text);
  const afterThe = countOf(mentions, ({ core }) => wordAt(document, core.start - 1) === "the");
  return kind === "name" && afterThe > mentions.length / 2 ? `the ${text}` : text;
}

function toName(text: string, mentions: Mention[] = []): Name {
  const key = aliasKey(text);
  const isNamed =
    mentions.length > 0
      ? countOf(mentions, ({ kind }) => kind === "name") * 2 > mentions.length
      : !isDescription(text);
  const kind = key === NARRATOR_KEY ? "narrator" : isNamed ? "named" : "described";
  const parsed = parseName(kind === "described" ? headOf(key) : key);
  const votes = noVotes();
  const isCommon = kind === "described" || /^the /i.test(text);
  const shown = parsed.gender ?? (isCommon ? NOUN_GENDERS.get(headOf(key)) : undefined);
  if (shown) votes[shown] += WEIGHTS.title * (mentions.length || 1);
  else if (parsed.likelyGender && kind === "named") votes[parsed.likelyGender] += WEIGHTS.givenName;
  return {
    ...parsed,
    key,
    text,
    kind,
    mentions,
    narrated: countOf(mentions, ({ line }) => line < 0),
    speaks: countOf(mentions, ({ role }) => role === "speaker"),
    addressed: countOf(mentions, ({ role }) => role === "vocative"),
    votes,
  };
}

/** "The porter", "her aunt", or a "Dad" that stands for a name. */
function describesSomebody({ text, key, word }: Mention): boolean {
  if (KIN.has(key) && /^\p{Lu}/u.test(text)) return true;
  return /^(the|an?|his|her|my) /.test(text) && (PERSON_NOUNS.has(word) || NOUN_GENDERS.has(word));
}

/** A name is a character's if it seems to be a person's, or speaks. A description is if it speaks or acts. */
function isCharacter(story: Story, { kind, key, mentions, speaks, addressed, titles, words }: Name): boolean {
  const { document } = story;
  if (kind === "narrator" || speaks > mentions.length / 50) return true;
  const inProse = mentions.filter(({ paragraph }) => document.paragraphs[paragraph].kind !== "heading");
  if (kind === "described") {
    const acts = (one: Mention): boolean => one.line < 0 && one.role === "subject" && describesSomebody(one);
    return speaks > 0 || inProse.some(acts);
  }
  if (words.length === 0 && titles.every((title) => EXCLUSIVE_TITLES.has(title))) return false;
  if (addressed > 1 + mentions.length / 5) return true;
  if (GENERIC_NOUNS.has(key) || !inProse.some(({ chance }) => chance > 0.5)) return false;
  if (titles.length > 0 && words.length > 0 && inProse.some(({ isPerson }) => isPerson)) return true;
  const asPerson = inProse.reduce((sum, one) => sum + (one.isPerson ? shareOf(story, one, "person") : 0), 0);
  return asPerson > 0.45 * inProse.length;
}

/** By key: the names that seem to be characters', and a way to have any other that the caller knows of. */
export function* findNames(story: Story): Steps<{ names: Map<string, Name>; nameOf(alias: string): Name }> {
  const uses = new Map<string, Mention[]>();
  yield* flatMapInSteps(story.mentions, (mention) => {
    const key = keyOf(mention);
    if (key && !uses.get(key)?.push(mention)) uses.set(key, [mention]);
    return [];
  });
  const mayBePerson = (one: Mention): boolean =>
    one.isPerson || one.role === "speaker" || one.role === "vocative";
  const entries = yield* flatMapInSteps(uses, ([key, mentions]): [string, Name][] => {
    if (!mentions.some(mayBePerson)) return [];
    const name = toName(key === NARRATOR_KEY ? NARRATOR : spellingOf(story, mentions), mentions);
    return isCharacter(story, name) ? [[key, name]] : [];
  });
  const names = new Map(entries);
  yield* flatMapInSteps(story.mentions, (mention) => {
    const { kind, gender } = mention;
    for (const { antecedent, probability } of kind === "he" || kind === "she"
      ? linksOf(story, mention)
      : []) {
      const name = names.get(keyOf(antecedent) ?? "");
      if (name && name.kind !== "narrator" && gender) name.votes[gender] += probability;
    }
    return [];
  });
  return { names, nameOf: (alias) => names.get(aliasKey(alias)) ?? toName(alias, uses.get(aliasKey(alias))) };
}
