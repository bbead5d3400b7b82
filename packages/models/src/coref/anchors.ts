// A name holds an entity together across a whole book, where a chain of links would break or run into another.

import { ENTITY_TYPES } from "@referent/corpus";
import { cleanTextOf, type Document, type Span, type Steps } from "@referent/text";
import { mergeNames, type NameUse } from "../names/merge-names.ts";
import { sentenceKey } from "../names/name.ts";
import { parseName } from "../names/parse-name.ts";
import type { LinkedMentions } from "./link.ts";
import type { Mention } from "./mention.ts";
import { chanceOf } from "./mention-scorer.ts";
import { AGREEMENTS } from "./pronouns.ts";

/** What all the mentions that bear one name, or one person's names, refer to. */
export interface Anchor {
  isPerson: boolean;
  /** How many mentions bear it. */
  count: number;
  gender?: "he" | "she";
}

const PARTICLE = /^(al|bin|da|de|del|della|der|di|du|el|ibn|la|le|van|von|-)$/;
const NOT_A_NAME = /^(some|any|every|no)(one|body)$|^(one|none|who|god)$/;
const [PERSON, PLACE, ORGANIZATION] = (["person", "place", "organization"] as const).map((type) =>
  ENTITY_TYPES.indexOf(type),
);
/** The share of the evidence that settles a name's gender. */
const CLEAR_MAJORITY = 0.85;

/** The run of capitalised words that ends at a mention's head: "Mrs. Lee" in "poor Mrs. Lee's". */
export function nameIn({ tokens }: Document, { start, head }: Pick<Mention, "start" | "head">): Span {
  const isCapitalised = (i: number): boolean => i >= start && /^\p{Lu}/u.test(tokens[i].form);
  const joins = (i: number): boolean => i > start && PARTICLE.test(tokens[i].form) && isCapitalised(i - 1);
  let first = head;
  while (isCapitalised(first - 1) || joins(first - 1)) first--;
  return { start: first, end: head + 1 };
}

function groupBy(mentions: Mention[], keyOf: (mention: Mention) => string): Map<string, Mention[]> {
  const groups = new Map<string, Mention[]>();
  for (const mention of mentions) {
    const key = keyOf(mention);
    if (!groups.get(key)?.push(mention)) groups.set(key, [mention]);
  }
  return groups;
}

const mean = (mentions: Mention[], of: (mention: Mention) => number): number =>
  mentions.reduce((sum, mention) => sum + of(mention), 0) / mentions.length;

/** The mentions that are names, and not nouns that happen to open a sentence. */
function namesOf(document: Document, mentions: Mention[]): Mention[] {
  const nouns = new Set(mentions.flatMap(({ kind, word }) => (kind === "noun" ? word : [])));
  const opens = ({ head, within }: Mention): boolean =>
    head === within.start || !/[\p{L},]/u.test(document.tokens[head - 1].form);
  const names = mentions.filter(
    (one) => one.kind === "name" && chanceOf(one) > 0.5 && !NOT_A_NAME.test(one.word),
  );
  const proper = new Set(names.flatMap((name) => (opens(name) ? [] : name.word)));
  return names.filter(({ word }) => proper.has(word) || !nouns.has(word));
}

/** For each mention, the weight of the "he" and of the "she" that point to it. */
function pronounVotes(linked: LinkedMentions): Map<Mention, { he: number; she: number }> {
  const votes = new Map<Mention, { he: number; she: number }>();
  for (const [{ kind }, links] of linked) {
    if (kind !== "he" && kind !== "she") continue;
    for (const { antecedent, probability } of links) {
      const own = votes.get(antecedent) ?? { he: 0, she: 0 };
      own[kind] += probability;
      votes.set(antecedent, own);
    }
  }
  return votes;
}

function anchorPeople(people: Map<string, Mention[]>, linked: LinkedMentions): [Mention, Anchor][] {
  const votes = pronounVotes(linked);
  const uses = [...people].map(([name, mentions]): NameUse => {
    const [he, she] = (["he", "she"] as const).map((kind) =>
      mean(mentions, (one) => votes.get(one)?.[kind] ?? 0),
    );
    const isClear = (he + she) * mentions.length > 1 && Math.max(he, she) > CLEAR_MAJORITY * (he + she);
    const narrated = mentions.filter(({ quote }) => quote < 0).length;
    return {
      name,
      count: mentions.length,
      narrated,
      sentences: new Set(mentions.map(({ sentence, quote }) => sentenceKey(sentence, quote >= 0))),
      gender: isClear ? (he > she ? "male" : "female") : undefined,
    };
  });
  return mergeNames(uses).flatMap(({ aliases, count, gender }) => {
    const anchor: Anchor = { isPerson: true, count, gender: gender && (gender === "male" ? "he" : "she") };
    return aliases
      .flatMap((alias) => people.get(alias) ?? [])
      .map((mention): [Mention, Anchor] => [mention, anchor]);
  });
}

/** The anchor of each mention that names one person, place or organization. */
export function* findAnchors(document: Document, linked: LinkedMentions): Steps<Map<Mention, Anchor>> {
  const names = namesOf(document, [...linked.keys()]);
  yield;
  const people = new Map<string, Mention[]>();
  const others: Mention[] = [];
  for (const [name, mentions] of groupBy(names, (one) => cleanTextOf(document, nameIn(document, one)))) {
    const share = (type: number): number => mean(mentions, (one) => one.classes[type] / chanceOf(one));
    const isPlural = mean(mentions, ({ agreements }) => agreements[AGREEMENTS.indexOf("they")]) > 0.5;
    const { titles, words } = parseName(name);
    // "A Frenchman" and "the Colonel" may be anyone.
    const hasArticle = ({ start }: Mention): boolean => /^(an?|the)$/i.test(document.tokens[start].form);
    const bearers = mentions.filter((mention) => titles.length > 0 || !hasArticle(mention));
    if (share(PERSON) > 0.5 && !isPlural && words.length > 0 && bearers.length > 0) people.set(name, bearers);
    else if (share(PLACE) + share(ORGANIZATION) > 0.5) for (const mention of mentions) others.push(mention);
    yield;
  }
  const anchors = new Map(anchorPeople(people, linked));
  yield;
  for (const mentions of groupBy(others, ({ phrase }) => phrase).values()) {
    const anchor = { isPerson: false, count: mentions.length };
    for (const mention of mentions) anchors.set(mention, anchor);
  }
  return anchors;
}
