import { isPossessive, isPronoun, type Kind, parseName, pronounOf } from "@referent/cast";
import { type Document, type Span, spanIndexAt } from "@referent/text";
import { type Candidate, chanceOf } from "./mention-scorer.ts";
import { runAt } from "./word-encoder.ts";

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
  /** Its head, in lower case. */
  word: string;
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
  heads: Map<string, number>;
}

export const emptyTally = (): Tally => ({ mentions: 0, heads: new Map() });

const IGNORED = /^(the|a|an|this|that|these|those|'s|[^\p{L}\p{N}]+)$/u;
const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);

/** A short typed array takes twice the memory of a plain one, and a book's mentions are all kept. */
const toPlain = (values: ArrayLike<number>): number[] => Array.from(values).slice();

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
  const wordsTo = (end: number): string[] =>
    document.tokens
      .slice(span.start, end)
      .map(({ penn }) => penn)
      .filter((word) => !IGNORED.test(word.toLowerCase()));
  const lower = (word: string): string => word.toLowerCase();
  const [all, opening] = [wordsTo(span.end), wordsTo(head + 1)];
  const [kind, word] = [kindOf(document, candidate), lower(document.tokens[head].penn)];
  const names = isPronoun({ kind }) ? [] : opening.filter(isCapitalised).map(lower);
  const repeats = tally.heads.get(word) ?? 0;
  if (!isClause) tally.heads.set(word, repeats + 1);
  return {
    head,
    row: candidate.row,
    within: candidate.within,
    classes: toPlain(candidate.classes),
    agreements: toPlain(candidate.agreements),
    isClause,
    start: span.start,
    end: span.end,
    index: isClause ? tally.mentions : tally.mentions++,
    kind,
    sentence: spanIndexAt(document.sentences, head),
    paragraph: spanIndexAt(document.paragraphs, head),
    quote: runAt(document.quotes, head),
    speaker: undefined,
    word,
    words: opening.map(lower),
    names,
    phrase: all.map(lower).join(" ") || word,
    initials: lower(all.map((one) => (isCapitalised(one) ? one[0] : "")).join("")),
    gender: genderOf(kind, names),
    repeats,
  };
}

/** Whether it could be the subject of "said". */
export const maySpeak = (mention: Mention): boolean =>
  mention.quote < 0 &&
  !isPossessive(mention.word) &&
  mention.classes[0] > chanceOf(mention) / 2 &&
  !mention.isClause;
