import type { Entity, EntityMention } from "@referent/cast";
import {
  cleanTextOf,
  flatMapInSteps,
  pennTokensOf,
  type Span,
  type Steps,
  spanIndexAt,
} from "@referent/text";
import type { CastDocument } from "../span.ts";
import { casedLike, midSentence, type Replacement, type Tagged } from "./wording.ts";

/** "I", "we" and "you" stay, as a name would need another verb, and so do reflexives. */
const REPLACED = /^(he|him|his|she|her|hers|it|its|they|them|their|theirs)$/;
const POSSESSIVE = /^(his|hers|its|their|theirs)$/;
/** "Nobody lost their way" has nothing to put for "their". */
const QUANTIFIER =
  /^(no|every|each|any|either|neither|none|one|what|who|which)$|^(some|any|every|no)(one|body|thing)$/;
/** What is mentioned again takes "the" in place of these. */
const INDEFINITE = /^(an?|another|some|so|many|several)$/;
const VERBS = new Map(Object.entries({ "'ll": "will", "'re": "are", "'ve": "have" }));

/** What stands for an entity at some place in the text. */
interface Wording {
  run: Span;
  isPlural: boolean;
  /** A proper name, which is written as it is. */
  name?: string;
}

const isNoun = ({ kind }: EntityMention): boolean => kind === "name" || kind === "noun";

function wordingOf(document: Tagged, run: Span, head: number): Wording {
  return { run, isPlural: /^(NNP?S|CC)$/.test(document.tags.pos[head]) };
}

function possessiveOf(words: string, { isPlural }: Wording, apostrophe: string): string {
  return isPlural && /s$/.test(words) ? words + apostrophe : `${words}${apostrophe}s`;
}

/** The verb that a contraction after a pronoun stands for. "'s" needs none, since a name can take it. */
function verbAt({ tokens, tags }: Tagged, position: number): string | undefined {
  const clitic = tokens[position]?.penn.toLowerCase();
  if (clitic !== "'d") return VERBS.get(clitic);
  const next = tags.pos.slice(position + 1, position + 4).find((tag) => tag !== "RB");
  return next === "VBN" || next === "VBD" || tokens[position + 1]?.penn === "better" ? "had" : "would";
}

/** Each pronoun of an entity that has a name or noun to stand for it. */
function* wordingsOf(document: Tagged, entity: Entity): Generator<[EntityMention, Wording]> {
  const named = entity.mentions.find(({ kind }) => kind === "name") ?? entity.mentions[0];
  const isNamed = entity.kind === "named" && named !== undefined;
  const name = isNamed ? { ...wordingOf(document, named.core, named.head), name: entity.name } : undefined;
  let described: Wording | undefined;
  for (const mention of entity.mentions) {
    // In "The dog is a pest", the second noun says something of the dog, and is no way to refer to it.
    const isPredicate = described && /^an?$/i.test(document.tokens[mention.start].penn);
    if (isNoun(mention) && !isPredicate) described = wordingOf(document, mention.core, mention.head);
    if (mention.kind === "clause") described = undefined;
    const wording = name ?? described;
    if (wording && !isNoun(mention)) yield [mention, wording];
  }
}

/** Replaces each third-person pronoun that scores `threshold` or more by its entity's name or latest description. */
export function* replacePronouns(document: Tagged & CastDocument, threshold: number): Steps<Replacement[]> {
  const { tokens, tags, text, quotes } = document;
  const apostrophe = text.includes("’") ? "’" : "'";
  const lower = (position: number): string => tokens[position].penn.toLowerCase();
  const quoteAt = (position: number): number => {
    const index = spanIndexAt(quotes, position);
    return quotes[index]?.start <= position ? index : -1;
  };
  /** By position: the possessives that are replaced, for descriptions that begin with one, as "her father" does. */
  const owners = new Map<number, string>();

  function spell({ run, name }: Wording, at: number): string | undefined {
    if (name !== undefined) return name.replace(/^The /, "the ");
    const words = pennTokensOf(document, run).map((word) => word.toLowerCase());
    const isPersonal = words.some((word) => /^(i|me|my|we|us|our|you|your)$/.test(word));
    if (QUANTIFIER.test(words[0]) || (isPersonal && quoteAt(run.start) !== quoteAt(at))) return undefined;
    if (run.start <= at && at < run.end) return undefined;
    const first = words.findIndex((word, i) => !INDEFINITE.test(word) || i === words.length - 1);
    const rest = (from: number): string => cleanTextOf(document, { start: run.start + from, end: run.end });
    if (first > 0 && words[first] !== "of") return `the ${rest(first)}`;
    if (words.length === 1) return midSentence(document, run);
    if (owners.has(run.start)) return `${owners.get(run.start)} ${rest(1)}`;
    return `${tags.pos[run.start] === "CD" && words[1] !== "of" ? "the " : ""}${midSentence(document, run)}`;
  }

  function replace({ head, score }: EntityMention, wording: Wording): Replacement[] {
    const word = lower(head);
    const words = spell(wording, head);
    // "They are" cannot become "the council are", nor "she is" "the girls is".
    const disagrees =
      word === "they"
        ? !wording.isPlural
        : /^(he|she)$/.test(word) && tags.pos[wording.run.end - 1] === "NNS";
    if (words === undefined || disagrees) return [];
    const isPossessive = POSSESSIVE.test(word) || (word === "her" && tags.pos[head] === "PRP$");
    const verb = isPossessive ? undefined : verbAt(document, head + 1);
    const replacement = isPossessive
      ? possessiveOf(words, wording, apostrophe)
      : verb
        ? `${words} ${verb}`
        : words;
    // One owner is enough: "Ida's father's horse" is the most that reads well.
    if (isPossessive && !owners.has(wording.run.start)) owners.set(head, replacement);
    return [
      {
        start: head,
        end: head + (verb ? 2 : 1),
        replacement: casedLike(tokens[head].form, replacement),
        score,
      },
    ];
  }

  const isReplaced = ({ head, score }: EntityMention): boolean =>
    REPLACED.test(lower(head)) && score >= threshold;
  const pronouns = yield* flatMapInSteps(document.cast.entities, (entity) =>
    [...wordingsOf(document, entity)].filter(([mention]) => isReplaced(mention)),
  );
  pronouns.sort(([a], [b]) => a.head - b.head);
  return yield* flatMapInSteps(pronouns, ([mention, wording]) => replace(mention, wording));
}
