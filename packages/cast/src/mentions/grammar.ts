// A mention's part in its sentence, and the mentions that this keeps it apart from.
import { type TaggedDocument, wordAt } from "../tagged-document.ts";
import { COURTESIES } from "../word-lists.ts";
import type { Mention, Role } from "./mention.ts";
import { isPronoun } from "./pronouns.ts";

const BEFORE_VOCATIVE = /^([,;:.!?]|--|``?|dear|dearest|oh|o|well|good|poor|old|my|you)$/;
const AFTER_VOCATIVE = /^([,;:.!?]|--|''?|\.\.\.|dear|darling)$/;
/** "My boy" can be a term of address, and "the boy" or "his boy" cannot. */
const DETERMINER = /^(the|an?|his|her|your|their|its|this|that|some|any|no|every|another|one|such)$/;
const OBJECT_PRONOUN = /^(him|her|them|it)$/;
/** After these a pronoun is an object of the verb. After "with" or "behind" it may be the subject. */
const GOVERNING = /^(at|to|for|of)$/;

function isVocative(document: TaggedDocument, mention: Mention, opensLine: boolean): boolean {
  const { core, kind, word, isPerson } = mention;
  const isSetOff =
    (opensLine || BEFORE_VOCATIVE.test(wordAt(document, core.start - 1))) &&
    AFTER_VOCATIVE.test(wordAt(document, core.end));
  if (!isSetOff || kind === "name") return isSetOff;
  const isOutcry = word === "dear" && wordAt(document, core.start - 1) === "oh";
  const isTerm = (isPerson || COURTESIES.has(word)) && !isOutcry;
  return kind === "noun" && isTerm && !DETERMINER.test(wordAt(document, mention.start));
}

/** Of a mention that is not the subject of a speech tag. */
export function roleOf(document: TaggedDocument, mention: Mention, opensLine: boolean): Role {
  const { pos } = document.tags;
  const { start, end } = mention.core;
  if (pos[end] === "POS" || (isPronoun(mention) && pos[start] === "PRP$")) return "possessor";
  if (mention.line >= 0 && isVocative(document, mention, opensLine)) return "vocative";
  if (/^(he|she|i|we|they)$/.test(mention.word)) return "subject";
  const governor = wordAt(document, start - 1) === "the" ? start - 2 : start - 1;
  const isVerb = (token: number): boolean => /^(VB[DZP]|MD)/.test(pos[token] ?? "");
  const isPlainObject = /^(me|him|her|us|them)$/.test(mention.word);
  if (!isPlainObject && (isVerb(end) || (pos[end] === "RB" && isVerb(end + 1)))) return "subject";
  if (isPlainObject || /^(IN|TO|VB)/.test(pos[governor] ?? "")) return "object";
  return governor < 0 || /^([.!?]|''?)$/.test(wordAt(document, governor)) ? "subject" : "other";
}

/** The subject of the verb whose object a pronoun is, where the words between them are only that verb's. */
function subjectOver(
  document: TaggedDocument,
  { head, sentence }: Mention,
  earlier: Mention[],
): Mention | undefined {
  const { pos } = document.tags;
  let first = GOVERNING.test(wordAt(document, head - 1)) ? head - 2 : head - 1;
  if (!pos[first]?.startsWith("VB") || /^(is|was|be|'s)$/.test(wordAt(document, first))) return undefined;
  while (/^(VB|MD|RB|TO)/.test(pos[first - 1] ?? "")) first--;
  const isJoined = wordAt(document, first - 1) === "and";
  const subject = earlier.findLast((one) => (isJoined ? one.role === "subject" : one.core.end === first));
  const isSubject = subject?.role === "subject" || (subject && isPronoun(subject));
  return isSubject && subject.sentence === sentence ? subject : undefined;
}

/** How many mentions back a subject or an owner is looked for. */
const REACH = 8;

/** A phrase is not its own possessor, and a plain object pronoun is not its clause's subject. */
export function keepApart(document: TaggedDocument, mention: Mention, mentions: Mention[]): void {
  const earlier = mentions
    .slice(Math.max(0, mention.index - REACH), mention.index)
    .filter(({ line }) => line === mention.line);
  const isOwner = (one: Mention): boolean =>
    one.start >= mention.start &&
    (one.role === "possessor" || (one.word === "her" && one.start === mention.start));
  if (mention.kind === "noun" || mention.kind === "name") mention.owner = earlier.findLast(isOwner);
  if (mention.owner) mention.owner.role = "possessor";
  const isObject = mention.role === "object" && OBJECT_PRONOUN.test(mention.word);
  const isOwning = mention.word === "her" && mentions[mention.index + 1]?.start === mention.start;
  const other = isObject && !isOwning ? subjectOver(document, mention, earlier) : mention.owner;
  if (!other) return;
  mention.apart = mention.apart.concat(other);
  other.apart = other.apart.concat(mention);
}
