// The phrases that can be the subject of a speech tag.
import { SENTENCE_OPENERS, type Span } from "@referent/text";
import { holderOf, isCapitalisedAt, type TaggedDocument, wordAt } from "../tagged-document.ts";
import { GENERIC_NOUNS, PERSON_NOUNS, SAYING } from "../word-lists.ts";

export interface Phrase extends Span {
  kind: "name" | "description" | "pronoun";
}

/** In tokens. */
const LONGEST_PHRASE = 8;
const SUBJECT_PRONOUN = /^(i|he|she|we|they|you|it)$/;
const DETERMINER = /^(the|a|an|his|her|my|their|our|your|its|another|one|this|that|some)$/;
const NOMINAL = /^(NN|JJ|CD|POS)/;
/** Words that follow a subject and are often mistaken for nouns or adjectives. */
const AFTER_SUBJECT =
  /^(aloud|again|one|next|last|now|yesterday|today|(mon|tues|wednes|thurs|fri|satur|sun)day)$/;

/** A head that the tags do not take for a noun is believed only before one of these: "said the other, rising". */
const AFTER_HEAD = /^(\P{L}*|.+(ly|ed)|said|in|with|to)$/u;
/** "Came Ann's voice" and "was Ann's reply" name Ann. */
const UTTERANCE =
  /^(voice|reply|answer|response|retort|rejoinder|comment|remark|observation|question|greeting)$/;

/** Whether a token can stand in a noun phrase, after its determiner. */
export function isNominal(document: TaggedDocument, token: number): boolean {
  const word = wordAt(document, token);
  if (holderOf(document.names, token) >= 0) return true;
  if (SAYING.has(word) || AFTER_SUBJECT.test(word) || !/\p{L}/u.test(word)) return false;
  if (SENTENCE_OPENERS.has(word) && word !== "other") return false;
  const tag = document.tags.pos[token];
  return (
    NOMINAL.test(tag) ||
    (isCapitalisedAt(document, token) && !/^(PRP|DT|IN|CC|W)/.test(tag) && !word.endsWith("ly"))
  );
}

/** The tags take some people for adjectives by their endings, as they do "constable". */
const isNoun = (document: TaggedDocument, token: number): boolean =>
  document.tags.pos[token].startsWith("NN") || PERSON_NOUNS.has(wordAt(document, token));

export const isDeterminer = (word: string): boolean => DETERMINER.test(word);

/** Where the phrase that starts here ends. A name closes it, unless it is a possessor. */
function endOfPhrase(document: TaggedDocument, start: number, limit: number): number {
  const hasDeterminer = isDeterminer(wordAt(document, start));
  let end = hasDeterminer ? start + 1 : start;
  while (end < Math.min(limit, start + LONGEST_PHRASE)) {
    const followsDeterminer =
      hasDeterminer && end === start + 1 && /^[\p{L}-]+$/u.test(wordAt(document, end));
    if (!isNominal(document, end) && !(followsDeterminer && !SAYING.has(wordAt(document, end)))) break;
    const name = document.names[holderOf(document.names, end)];
    if (document.tags.pos[end] === "POS" && UTTERANCE.test(wordAt(document, end + 1))) return end + 2;
    const isProper = name !== undefined || (end > start && isCapitalisedAt(document, end));
    end = name?.end ?? end + 1;
    // "a Treasury spokesman"
    const isModifier = hasDeterminer && document.tags.pos[end] === "NN";
    const goesOn = isModifier || isCapitalisedAt(document, end) || document.tags.pos[end] === "POS";
    if (isProper && !goesOn && !document.names[holderOf(document.names, end + 1)]) break;
  }
  return end;
}

/** The name in a phrase that ends with one: "Tom" in "poor old Tom", and "Red Queen" in "the Red Queen". */
function nameEnding(document: TaggedDocument, { start, end }: Span): Span | undefined {
  const name = document.names[holderOf(document.names, end - 1)];
  let first = end;
  while (first > start && isCapitalisedAt(document, first - 1) && !isDeterminer(wordAt(document, first - 1)))
    first--;
  const isEpithet = wordAt(document, first - 1) === "the" && name?.end - name?.start === 1;
  if (name && !(isEpithet && first < name.start)) return name;
  return first < end ? { start: first, end } : undefined;
}

/** The longer phrase where a vague one goes on: "the man with the beard", or the name in "the low voice of Ann". */
function qualified(document: TaggedDocument, { start, end }: Span, limit: number): Phrase | undefined {
  const head = UTTERANCE.test(wordAt(document, end)) ? end : end - 1;
  const [noun, link] = [
    wordAt(document, head),
    `${wordAt(document, head + 1)} ${wordAt(document, head + 2)}`,
  ];
  if (UTTERANCE.test(noun) && link.startsWith("of ")) {
    const name = document.names[holderOf(document.names, head + 2)];
    return name && { ...name, kind: "name" };
  }
  if (!GENERIC_NOUNS.has(noun) || !/^(with|in) the$/.test(link)) return undefined;
  const whole = endOfPhrase(document, head + 2, limit);
  return whole > head + 3 ? { start, end: whole, kind: "description" } : undefined;
}

/** The pronoun, name or description that starts at a token and ends by `limit`. */
export function phraseAt(document: TaggedDocument, start: number, limit: number): Phrase | undefined {
  if (start >= limit) return undefined;
  const first = wordAt(document, start);
  if (SUBJECT_PRONOUN.test(first)) return { start, end: start + 1, kind: "pronoun" };
  let end = endOfPhrase(document, start, limit);
  if (end === start) return undefined;
  const name = nameEnding(document, { start, end });
  if (name) return { ...name, kind: "name" };
  // In "said the porter, grim", or "said Tom quick", what follows the last noun is no part of the phrase.
  while (end > start + 2 && !isNoun(document, end - 1)) end--;
  const ending = start + document.tags.pos.slice(start, end - 1).lastIndexOf("POS");
  const owner = ending > start && nameEnding(document, { start, end: ending });
  if (owner && UTTERANCE.test(wordAt(document, end - 1))) return { ...owner, kind: "name" };
  const further = qualified(document, { start, end }, limit);
  if (further) return further;
  // "one of the men"
  if (wordAt(document, start + 1) === "of" && isDeterminer(first)) {
    const whole = endOfPhrase(document, start + 2, limit);
    return whole > start + 2 ? { start, end: whole, kind: "description" } : undefined;
  }
  if (!/^(NN|CD)/.test(document.tags.pos[end - 1]) && !AFTER_HEAD.test(wordAt(document, end)))
    return undefined;
  // "police said"
  const isBareSubject =
    document.tags.pos[end - 1]?.startsWith("NN") && /^(said|says?)$/.test(wordAt(document, end));
  const isWhole =
    isDeterminer(first) || /^(some|every)(one|body)$/.test(first) || end - start > 2 || isBareSubject;
  if (isWhole && end > start + Number(isDeterminer(first))) return { start, end, kind: "description" };
  const leading = document.names[holderOf(document.names, start)];
  return leading && { ...leading, kind: "name" };
}
