import { LIMITS } from "@referent/common";
import type { TaggedSpan } from "@referent/corpus";
import type { Span } from "@referent/text";

/** A constituent or a word, which knows its place in its tree. */
export interface Phrase extends Span {
  tag: string;
  parent?: Phrase;
  /** Without punctuation. */
  children: Phrase[];
  isWord: boolean;
  /** The child that leads to its main verb. */
  head?: Phrase;
  /** The main verb, below any auxiliaries. Of coordinated ones, the first. */
  verb?: Phrase;
  /** The largest phrase that it heads without joining a coordination: for a verb, its whole clause. */
  clause: Phrase;
}

export interface Sentence {
  words: string[];
  /** Each word's part of speech. */
  pos: string[];
  /** The root first, and parents before their children. */
  phrases: Phrase[];
}

const PUNCTUATION = /^([,.:]|``|''|-[LR]RB-|HYPH|NFP|SYM)$/;
const ADVERBIAL =
  /^(if|when|because|cause|although|though|while|whereas|as|so|since|until|unless|after|before|once|even|where|in)$/;
export const CLAUSE = /^(S|SQ|SINV|SBARQ|FRAG)$/;
export const VERB = /^(VB|MD)/;

export const child = (phrase: Phrase, tag: RegExp): Phrase | undefined =>
  phrase.children.find((one) => tag.test(one.tag));

function headOf(phrase: Phrase): Phrase | undefined {
  const { tag, children } = phrase;
  if (tag === "ROOT") return children[0];
  if (tag === "SBAR" || tag === "SBARQ") return child(phrase, /^(S|SQ|SINV|SBAR)$/);
  if (tag === "PP") return child(phrase, /^(S|SBAR)$/);
  if (tag !== "VP" && !CLAUSE.test(tag)) return undefined;
  const [inner, own] = [child(phrase, /^VP$/), child(phrase, VERB)];
  // Parsers give some verb phrases no verb, as in "was (VP (ADJP shut))".
  return (inner?.verb ? inner : (own ?? inner)) ?? child(phrase, /^(S|SQ|SINV|SBARQ)$/);
}

/** The verb phrases or clauses that it coordinates, if it has several. */
export function conjuncts(phrase: Phrase): Phrase[] {
  const kind = phrase.tag === "VP" ? /^VP$/ : CLAUSE.test(phrase.tag) && !child(phrase, /^VP$/) && CLAUSE;
  const members = kind ? phrase.children.filter(({ tag }) => kind.test(tag)) : [];
  return members.length > 1 ? members : [];
}

export function barePhrase(tag: string, { start, end }: Span, parent?: Phrase): Phrase {
  const phrase = { tag, start, end, parent, children: [], isWord: true } as unknown as Phrase;
  phrase.clause = phrase;
  return phrase;
}

/** `spans` come parents first. Each goes under the nearest earlier one that holds it, so any list gives a tree. */
export function toSentence(words: string[], spans: readonly TaggedSpan[]): Sentence {
  const phrases = [barePhrase("ROOT", { start: 0, end: words.length })];
  const open = [...phrases];
  for (const [tag, start, end] of spans) {
    if (tag === "ROOT" || end > words.length) continue;
    let parent = open[open.length - 1];
    while (start < parent.start || end > parent.end || open.length > LIMITS.depth.most) {
      open.pop();
      parent = open[open.length - 1];
    }
    const phrase = barePhrase(tag, { start, end }, parent);
    parent.isWord = false;
    if (!PUNCTUATION.test(tag)) parent.children.push(phrase);
    phrases.push(phrase);
    open.push(phrase);
  }

  const pos = words.map(() => "");
  for (const phrase of phrases.toReversed()) {
    if (phrase.isWord) pos[phrase.start] = phrase.tag;
    phrase.head = headOf(phrase);
    phrase.verb = VERB.test(phrase.tag) ? phrase : phrase.head?.verb;
  }
  for (const phrase of phrases.slice(1)) {
    if (phrase.head && conjuncts(phrase).length === 0) phrase.head.clause = phrase.clause;
  }
  return { words, pos, phrases };
}

/** A phrase, its head, its head's head and so on. */
export function spineOf(phrase: Phrase): Phrase[] {
  const spine = [phrase];
  for (let { head } = phrase; head; head = head.head) spine.push(head);
  return spine;
}

/** The tag of a clause's first verb, auxiliary or "to", with one name for the present tense. */
export function formOf(clause: Phrase): string {
  const first = spineOf(clause).flatMap((phrase) => child(phrase, /^(VB|MD|TO)/) ?? []);
  return first[0]?.tag.replace(/VB[ZP]/, "present") ?? "none";
}

export const isAdverbial = ({ tag, start }: Phrase, { words }: Sentence): boolean =>
  tag === "SBAR" && ADVERBIAL.test(words[start]);

/** What a whole clause does in its sentence. */
export function roleOf(clause: Phrase, sentence: Sentence): string {
  const { parent, tag, children } = clause;
  if (!parent || parent.tag === "ROOT") return "main";
  const members = conjuncts(parent);
  if (members.includes(clause)) {
    const place = clause === members[0] ? "first" : clause === members.at(-1) ? "last" : "middle";
    return `${place} ${parent.tag === "VP" ? "verb " : ""}conjunct`;
  }
  const adverbial = isAdverbial(clause, sentence);
  if (CLAUSE.test(parent.tag)) {
    if (!parent.head || clause.end > parent.head.start) return adverbial ? "adverbial" : "trailing";
    if (adverbial) return "leading adverbial";
    return child(parent, /^NP$/) || tag === "PP" ? "leading" : "subject";
  }
  if (parent.tag === "VP") {
    if (adverbial) return "adverbial";
    if (tag === "PP") return "prepositional";
    if (tag !== "SBAR") return "open complement";
    return children[0]?.tag.startsWith("WH") ? "WH complement" : "complement";
  }
  if (parent.tag !== "NP") return parent.tag;
  if (tag !== "SBAR") return "reduced relative";
  return children[0]?.tag === "IN" ? "content of a noun" : "relative";
}
