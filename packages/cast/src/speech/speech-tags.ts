// A speech tag is the "said Ann" or "the old man asked" that goes with a quote. These rules only propose one: the
// network learns how far to trust each kind.
import { type Span, spanIndexAt } from "@referent/text";
import { formAt, isCapitalisedAt, isQuoteMarkAt, type TaggedDocument, wordAt } from "../tagged-document.ts";
import { IRREGULAR_PAST, SAYING } from "../word-lists.ts";
import { isDeterminer, isNominal, type Phrase, phraseAt } from "./noun-phrases.ts";

export interface SpeechTag {
  subject: Phrase;
  verb: number;
  /** `loose` is before the quote too, with other words between the subject and its verb. */
  side: "after" | "before" | "loose";
}

/** In tokens: how far before a quote its tag may start, and the longest aside between a subject and its verb. */
const REACH = 60;
const LONGEST_ASIDE = 16;
/** After earlier paragraphs of more tokens than this, a tag is that of somebody inside the speaker's tale. */
const LONGEST_TALE = 300;
const BEFORE_VERB =
  /^(had|has|have|would|was|is|then|now|at|last|length|once|again|also|only|later|[\p{Ll}-]+ly)$/u;
const AFTER_VERB = /^(on|in|out|up|back|to|\p{Ll}+ly)$/u;

/** The last mark inside a quote. */
export function closingMark(document: TaggedDocument, { start, end }: Span): string {
  let last = end - 1;
  while (last > start && isQuoteMarkAt(document, last)) last--;
  return /^[\p{L}\p{N}]/u.test(wordAt(document, last)) ? "none" : wordAt(document, last);
}

/** Where the verb of a subject that ends here would stand: after adverbs, and an aside such as ", 42,". */
function verbAfter(document: TaggedDocument, end: number, limit: number): number {
  let verb = end;
  if (/^(,|of|from)$/.test(wordAt(document, end))) {
    const last = Math.min(limit, end + LONGEST_ASIDE);
    for (let i = end + 2; i < last; i++) if (/^(said|says|added|told)$/.test(wordAt(document, i))) return i;
  }
  while (verb < end + 3 && BEFORE_VERB.test(formAt(document, verb)) && !SAYING.has(wordAt(document, verb)))
    verb++;
  return verb;
}

function tagAfter(document: TaggedDocument, quote: Span, limit: number): SpeechTag | undefined {
  let start = quote.end;
  while (start < quote.end + 2 && /^(,|--|-lrb-)$/.test(wordAt(document, start))) start++;
  const mark = closingMark(document, quote);
  const runsOn = mark === "," || start > quote.end || !isCapitalisedAt(document, start);
  const isVerb = (token: number): boolean => {
    const word = wordAt(document, token);
    const isPast = /^\p{Ll}{2,}ed$/u.test(formAt(document, token)) || IRREGULAR_PAST.has(word);
    return token < limit && (SAYING.has(word) || (runsOn && mark !== "." && isPast));
  };
  if (wordAt(document, start) === "was") {
    const subject = phraseAt(document, start + 1, limit);
    const isOwner = subject?.kind === "name" && document.tags.pos[subject.end] === "POS";
    return isOwner ? { subject, verb: start, side: "after" } : undefined;
  }
  if (isVerb(start)) {
    const next = AFTER_VERB.test(formAt(document, start + 1)) ? start + 2 : start + 1;
    const subject = phraseAt(document, next, limit);
    return subject && { subject, verb: start, side: "after" };
  }
  const subject = phraseAt(document, start, limit);
  if (!subject) return undefined;
  // "Ann heard Tom say"
  const heard = wordAt(document, subject.end) === "heard" && phraseAt(document, subject.end + 1, limit);
  if (heard && isVerb(heard.end)) return { subject: heard, verb: heard.end, side: "after" };
  const verb = verbAfter(document, subject.end, limit);
  // After a full stop, `Ann said, "` opens the next quote.
  const leadsOn = mark === "." && /^[,:]$/.test(wordAt(document, limit - 1));
  return isVerb(verb) && !leadsOn ? { subject, verb, side: "after" } : undefined;
}

function subjectBefore(document: TaggedDocument, verb: number, earliest: number): Phrase | undefined {
  let end = verb;
  while (end > earliest && BEFORE_VERB.test(formAt(document, end - 1))) end--;
  let start = end;
  while (start > earliest && isNominal(document, start - 1)) start--;
  if (start > earliest && (start === end || isDeterminer(wordAt(document, start - 1)))) start--;
  const isObject = start > earliest && /^(of|to|at|with|for|from)$/.test(wordAt(document, start - 1));
  return isObject ? undefined : phraseAt(document, start, end);
}

/** The first phrase of a sentence that looks like a subject. */
function firstSubject(document: TaggedDocument, start: number, verb: number): Phrase | undefined {
  for (let i = start; i < verb; i++) {
    const opensClause = i === start || /^(,|;|but|and|then|so|when|as)$/.test(wordAt(document, i - 1));
    const phrase = phraseAt(document, i, verb);
    if (!phrase) continue;
    const isSubject = /^(VBD|VBZ|MD)/.test(document.tags.pos[phrase.end]);
    const isPersonal = phrase.kind === "name" || /^(i|he|she)$/.test(wordAt(document, i));
    if (isPersonal ? opensClause || isSubject : opensClause && isSubject) return phrase;
  }
  return undefined;
}

function tagBefore(document: TaggedDocument, quote: Span, previousEnd: number): SpeechTag | undefined {
  const { sentences } = document;
  const sentence = sentences[spanIndexAt(sentences, Math.max(0, quote.start - 1))];
  const isLeadIn =
    sentence.end > quote.start || /^([,:]|--|\p{L}+)$/u.test(wordAt(document, quote.start - 1));
  if (!isLeadIn) return undefined;
  const earliest = Math.max(sentence.start, previousEnd, quote.start - REACH);
  for (let verb = quote.start - 1; verb >= earliest; verb--) {
    if (!SAYING.has(wordAt(document, verb))) continue;
    const isInverted =
      (verb === earliest && !wordAt(document, verb).endsWith("ing")) ||
      wordAt(document, verb) === "according";
    const next = wordAt(document, verb + 1) === "to" ? verb + 2 : verb + 1;
    const subject = isInverted
      ? phraseAt(document, next, quote.start)
      : subjectBefore(document, verb, earliest);
    if (subject) return { subject, verb, side: "before" };
    const first = firstSubject(document, earliest, verb);
    if (first) return { subject: first, verb, side: "loose" };
  }
  return undefined;
}

/** The tag of one of a text's spoken quotes. */
export function findTag(document: TaggedDocument, quotes: Span[], index: number): SpeechTag | undefined {
  const { paragraphs } = document;
  const quote = quotes[index];
  const paragraph = paragraphs[spanIndexAt(paragraphs, quote.end - 1)];
  const limit = Math.min(paragraph.end, quotes[index + 1]?.start ?? paragraph.end);
  const before = tagBefore(document, quote, quotes[index - 1]?.end ?? 0);
  const isTale = paragraph.start - quote.start > LONGEST_TALE;
  const after = isTale ? undefined : tagAfter(document, quote, limit);
  const isFinished = /^[.?!]$/.test(closingMark(document, quote)) && isCapitalisedAt(document, quote.end);
  return isFinished ? (before ?? after) : (after ?? before);
}
