// The words of a mention that name or describe what it refers to.
import { type Document, SENTENCE_OPENERS, type Span, type Steps } from "@referent/text";
import { TITLES } from "../names/word-lists.ts";
import { formAt, holderOf, isCapitalisedAt, type TaggedDocument, wordAt } from "../tagged-document.ts";
import { COURTESIES, KIN } from "../word-lists.ts";
import type { Candidate } from "./linked.ts";

/** A longer description is cut after its head. */
const LONGEST_DESCRIPTION = 6;
const STEP = 5000;
const ASIDE = /^(,|--|-LRB-|:|who|whom|whose|which|that|where|when)$/;
const PARTICLE = /^(al|bin|da|de|del|della|der|di|du|el|ibn|la|le|van|von|-)$/;
const NOT_A_NAME = /^(some|any|every|no)(one|body)$|^(one|none|who)$/;

/** A mention's words without a possessive ending, and without a relative clause or a long tail. */
export function coreOf(
  { tokens }: Document,
  mention: Pick<Candidate, "start" | "end" | "head" | "kind">,
): Span {
  const { start, head, kind } = mention;
  const end = mention.end - Number(mention.end - 1 > head && /^'s?$/.test(tokens[mention.end - 1].penn));
  if (kind === "clause" || /^(and|or|&)$/.test(tokens[head].penn)) return { start, end };
  const isLong =
    end - start > LONGEST_DESCRIPTION || tokens.slice(head + 1, end).some(({ penn }) => ASIDE.test(penn));
  return { start, end: isLong ? head + 1 : end };
}

/** Gives the name in a mention that has a capital, or nothing if the capital shows no name. */
export type NameFinder = (mention: Pick<Candidate, "start" | "head">, tagged?: Span) => Span | undefined;

export function* nameFinder(document: TaggedDocument): Steps<NameFinder> {
  const { tokens, names, paragraphs } = document;
  const opens = (token: number): boolean =>
    paragraphs[holderOf(paragraphs, token)].start === token || !/[\p{L},]/u.test(formAt(document, token - 1));
  /** For each word, how much more often it has a capital than not, where it would need none. */
  const leads = new Map<string, number>();
  for (const { start, end } of paragraphs.filter(({ kind }) => kind !== "heading")) {
    for (let token = start; token < end; token++) {
      if (token % STEP === 0) yield;
      const lead = isCapitalisedAt(document, token) ? Number(!opens(token)) : -1;
      if (lead !== 0) leads.set(wordAt(document, token), (leads.get(wordAt(document, token)) ?? 0) + lead);
    }
  }
  /** "If Elinor", "Dear Fanny" and "Recovering" have a capital only for coming first. */
  function isStray(token: number): boolean {
    const word = wordAt(document, token);
    if (TITLES.has(word.replace(/\.$/, ""))) return false;
    const isCommon = (leads.get(word) ?? 0) < 0 && opens(token);
    return isCommon || SENTENCE_OPENERS.has(word) || /^dear(est)?$/.test(word);
  }
  function runTo(start: number, head: number): Span {
    const isCapitalised = (i: number): boolean => i >= start && isCapitalisedAt(document, i);
    let first = head;
    while (isCapitalised(first - 1) || (isCapitalised(first - 2) && PARTICLE.test(tokens[first - 1].form)))
      first--;
    return { start: first, end: head + 1 };
  }
  /** "The Duchess of Monmouth" is not "the Duchess of Harley". */
  function withDomain({ start, end }: Span): Span {
    const isTitle = end - start === 1 && TITLES.has(wordAt(document, start));
    let last = end;
    if (isTitle && wordAt(document, end) === "of") while (isCapitalisedAt(document, last + 1)) last++;
    return { start, end: last > end ? last + 1 : end };
  }

  return ({ start, head }, tagged) => {
    const [listed, run] = [tagged ?? names[holderOf(names, head)], runTo(start, head)];
    // The tags take in only the given name of "Long John" or "Cap'n Flint".
    const isLonger = listed && listed.end - listed.start === 1 && run.start < listed.start;
    const name = withDomain(!listed || isLonger ? run : listed);
    while (name.end - name.start > 1 && isStray(name.start)) name.start++;
    if (name.end - name.start > 1) return name;
    const [word, before] = [wordAt(document, name.start), wordAt(document, start)];
    if (tagged) return name;
    // "Mother" and "Sir" are somebody else in each mouth, and "a Frenchman" may be anyone.
    const isNoun = KIN.has(word) || COURTESIES.has(word) || /^an?$/.test(before) || NOT_A_NAME.test(word);
    return isNoun || isStray(name.start) ? undefined : name;
  };
}
