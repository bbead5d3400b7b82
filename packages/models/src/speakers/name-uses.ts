import { type Steps, spanIndexAt } from "@referent/text";
import { type NameUse, sentenceKey } from "../names/name.ts";
import { parseName } from "../names/parse-name.ts";
import type { Gender } from "../names/word-lists.ts";
import type { Mention } from "./mentions.ts";
import { type TaggedDocument, wordAt } from "./tagged-document.ts";
import { GENERIC_NOUNS, PLACE_NOUNS, PLACE_PREPOSITIONS, TRAVELLING } from "./word-lists.ts";

/** How often a name is used in each way. */
export interface Usage extends Record<Gender, number> {
  name: string;
  count: number;
  narrated: number;
  /** As the subject of a speech tag. */
  speaks: number;
  addressed: number;
  afterThe: number;
  asPlace: number;
  asObject: number;
  sentences: Set<number>;
}

/** In tokens: how soon after a name a pronoun is taken to show its gender. */
const PRONOUN_REACH = 25;
const STEP = 4000;

function isUsedAsPlace(document: TaggedDocument, { start, role }: Mention): boolean {
  const [verb, preposition] = [wordAt(document, start - 2), wordAt(document, start - 1)];
  const isJourney = /^(to|at|from)$/.test(preposition) && TRAVELLING.has(verb);
  return role === "object" && (PLACE_PREPOSITIONS.has(preposition) || isJourney);
}

/** The gender of the pronoun that follows a subject, as in "Ann shut her book". An object is somebody else. */
function genderAfter(mention: Mention, next: Mention | undefined): Gender | undefined {
  if (!next || next.quote >= 0 || next.start - mention.end > PRONOUN_REACH) return undefined;
  const isSubject = mention.role === "subject" || mention.role === "speaker";
  const isOwn = next.kind === "pronoun" ? next.role !== "object" : /^(his|her) /.test(next.text);
  if (mention.quote >= 0 || !isSubject || !isOwn) return undefined;
  return next.kind === "pronoun" ? next.gender : next.text.startsWith("his") ? "male" : "female";
}

/** By the name as it is written. */
export function* countUsages(document: TaggedDocument, mentions: Mention[]): Steps<Map<string, Usage>> {
  const usages = new Map<string, Usage>();
  const none = {
    count: 0,
    narrated: 0,
    speaks: 0,
    addressed: 0,
    afterThe: 0,
    asPlace: 0,
    asObject: 0,
    male: 0,
    female: 0,
  };
  for (const [i, mention] of mentions.entries()) {
    if (i % STEP === 0) yield;
    if (mention.kind !== "name") continue;
    const usage = usages.get(mention.text) ?? { name: mention.text, ...none, sentences: new Set() };
    usages.set(mention.text, usage);
    usage.count++;
    usage.narrated += Number(mention.quote < 0);
    usage.speaks += Number(mention.role === "speaker");
    usage.addressed += Number(mention.role === "vocative");
    usage.afterThe += Number(wordAt(document, mention.start - 1) === "the");
    usage.asPlace += Number(isUsedAsPlace(document, mention));
    usage.asObject += Number(mention.role === "object");
    usage.sentences.add(sentenceKey(spanIndexAt(document.sentences, mention.start), mention.quote >= 0));
    const gender = genderAfter(mention, mentions[i + 1]);
    if (gender) usage[gender]++;
  }
  return usages;
}

/** False for "Bath" and "the Bennets", which the tags may take for people. */
export function isPerson({ name, count, speaks, afterThe, asPlace, asObject }: Usage): boolean {
  const { titles, words, likelyGender } = parseName(name);
  if (GENERIC_NOUNS.has(name.toLowerCase()) && speaks === 0) return false;
  if (speaks > count / 50 || titles.length > 0) return true;
  const isPlace =
    (words.length > 1 && PLACE_NOUNS.has(words[words.length - 1])) ||
    asPlace >= count / 5 ||
    (count >= 10 && asObject > 0.7 * count);
  return afterThe <= count / 2 && (!isPlace || likelyGender !== undefined);
}

/** The gender that most pronouns show, if it leads by `margin` and by two to one. */
export function genderByPronouns(
  { male, female }: Record<Gender, number>,
  margin: number,
): Gender | undefined {
  if (Math.abs(male - female) < margin || Math.max(male, female) < 2 * Math.min(male, female))
    return undefined;
  return male > female ? "male" : "female";
}

export function toNameUse(usage: Usage): NameUse {
  const { name, count, narrated, sentences } = usage;
  return { name, count, narrated, sentences, gender: genderByPronouns(usage, 4) };
}
