import { holderOf, isPossessive, isPronoun, type Kind, parseName, pronounOf } from "@referent/cast";
import { memoize } from "@referent/common";
import { type Document, type Span, spanIndexAt } from "@referent/text";
import { type Candidate, chanceOf } from "./mention-scorer.ts";

/** A candidate with its span, and what the pair features ask of it. Its offsets count the document's tokens. */
export interface Mention extends Candidate, Span {
  /** Its place among the document's mentions. */
  index: number;
  kind: Kind;
  sentence: number;
  paragraph: number;
  /** The quote that it is in, or -1. */
  quote: number;
  /** A rule's guess at who says that quote. */
  speaker?: Mention;
  isPronoun: boolean;
  /** Its head, in lower case, and a number that is the same wherever the head is. */
  word: string;
  wordId: number;
  /** Its words up to the head, in lower case and without determiners. */
  words: string[];
  /** Those of them that have a capital. */
  names: string[];
  /** All of its words, likewise, as one string. */
  phrase: string;
  /** The first letters of its capitalised words. */
  initials: string;
  /** The pronoun that its title, given name or own form shows. */
  gender?: "he" | "she";
  /** How many earlier mentions have its head. */
  repeats: number;
}

/** What has been met in a document so far. */
export interface Tally {
  mentions: number;
  heads: Map<string, { id: number; count: number }>;
}

export const emptyTally = (): Tally => ({ mentions: 0, heads: new Map() });

const IGNORED = /^(the|a|an|this|that|these|those|'s|[^\p{L}\p{N}]+)$/u;
const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);

const spellingOf = memoize((penn) => {
  const word = penn.toLowerCase();
  return { word, isIgnored: IGNORED.test(word), initial: isCapitalised(penn) ? penn[0].toLowerCase() : "" };
});

function kindOf({ tokens }: Document, { head, isClause, within }: Candidate): Kind {
  if (isClause) return "clause";
  const { penn } = tokens[head];
  // "US" and "IT" are names.
  const pronoun = /^(US|IT)$/.test(penn) ? undefined : pronounOf(penn.toLowerCase());
  const isInCapitals = head > within.start + 1 && /^\p{Lu}{2}/u.test(tokens[head - 1].penn + penn[1]);
  return pronoun ?? (isCapitalised(penn) && !isInCapitals ? "name" : "noun");
}

function genderOf(kind: Kind, names: string[]): Mention["gender"] {
  if (kind === "he" || kind === "she") return kind;
  const name = kind === "name" ? parseName(names.join(" ")) : undefined;
  const gender = name?.gender ?? name?.likelyGender;
  return gender && (gender === "male" ? "he" : "she");
}

/** Call it on a document's candidates in order. It updates the tally. */
export function toMention(document: Document, candidate: Candidate, span: Span, tally: Tally): Mention {
  const { head, isClause } = candidate;
  const [all, words, names] = [[], [], []] as string[][];
  const [kind, { word }] = [kindOf(document, candidate), spellingOf(document.tokens[head].penn)];
  let initials = "";
  for (let token = span.start; token < span.end; token++) {
    const own = spellingOf(document.tokens[token].penn);
    if (own.isIgnored) continue;
    all.push(own.word);
    initials += own.initial;
    if (token > head) continue;
    words.push(own.word);
    if (own.initial && !isPronoun({ kind })) names.push(own.word);
  }
  const met = tally.heads.get(word) ?? { id: tally.heads.size, count: 0 };
  tally.heads.set(word, met);
  return {
    head,
    row: candidate.row,
    within: candidate.within,
    classes: candidate.classes,
    agreements: candidate.agreements,
    isClause,
    start: span.start,
    end: span.end,
    index: isClause ? tally.mentions : tally.mentions++,
    kind,
    sentence: spanIndexAt(document.sentences, head),
    paragraph: spanIndexAt(document.paragraphs, head),
    quote: holderOf(document.quotes, head),
    speaker: undefined,
    isPronoun: isPronoun({ kind }),
    word,
    wordId: met.id,
    words,
    names,
    phrase: all.join(" ") || word,
    initials,
    gender: genderOf(kind, names),
    repeats: isClause ? met.count : met.count++,
  };
}

/** Whether it could be the subject of "said". */
export const maySpeak = (mention: Mention): boolean =>
  mention.quote < 0 &&
  !isPossessive(mention.word) &&
  mention.classes[0] > chanceOf(mention) / 2 &&
  !mention.isClause;
