import { cleanTextOf, readDocument, SENTENCE_OPENERS, type Span, type Steps } from "@referent/text";
import { type Gender, TITLES } from "../names/word-lists.ts";
import type { Phrase } from "./noun-phrases.ts";
import type { SpeechTag } from "./speech-tags.ts";
import { isCapitalisedAt, type TaggedDocument, wordAt } from "./tagged-document.ts";
import { FIRST_PERSON, NOUN_GENDERS, PERSON_NOUNS, PRONOUN_GENDERS } from "./word-lists.ts";

/** A place where the text refers to somebody who might speak. */
export interface Mention extends Span {
  kind: Phrase["kind"] | "narrator";
  text: string;
  /** The index of the spoken quote that it stands in, or -1 in narration. */
  quote: number;
  role: "speaker" | "vocative" | "subject" | "possessor" | "object" | "other";
  /** What its own words show. */
  gender?: Gender;
  /** Its index in the cast. A pronoun has none. */
  character?: number;
}

const STEP = 4000;
const BEFORE_VOCATIVE = /^([,;:.!?]|--|``?|dear|dearest|oh|o|well|good|poor|old|my|you)$/;
const AFTER_VOCATIVE = /^([,;:.!?]|--|''?|\.\.\.|dear|darling)$/;

function roleOf(document: TaggedDocument, { start, end }: Span, isQuoted: boolean): Mention["role"] {
  const { pos } = document.tags;
  const [before, after] = [wordAt(document, start - 1), wordAt(document, end)];
  if (pos[end] === "POS" || pos[start] === "PRP$") return "possessor";
  if (isQuoted && BEFORE_VOCATIVE.test(before) && AFTER_VOCATIVE.test(after)) return "vocative";
  if (/^(he|she|i)$/.test(wordAt(document, start))) return "subject";
  const governor = before === "the" ? start - 2 : start - 1;
  const isVerb = (token: number): boolean => /^(VB[DZP]|MD)/.test(pos[token] ?? "");
  if (isVerb(end) || (pos[end] === "RB" && isVerb(end + 1))) return "subject";
  if (/^(IN|TO|VB)/.test(pos[governor] ?? "")) return "object";
  return governor < 0 || /^([.!?]|''?)$/.test(wordAt(document, governor)) ? "subject" : "other";
}

/** Phrases to look for, as their words in lower case, by their first word and longest first. */
type Lexicon = Map<string, { words: string[]; kind: Phrase["kind"] }[]>;

/** Bounds the work at each "the". */
const keyOf = (words: string[]): string => words.slice(0, 2).join(" ");

/** The noun of a description: "man" in "the old man with the beard". */
export const headOf = (description: string): string =>
  description
    .split(/ (?:with|in) the /)[0]
    .split(" ")
    .at(-1) ?? "";

export const isDescription = (name: string): boolean => /^\p{Ll}[^\p{Lu}]*$|['’]s \p{Ll}/u.test(name);

/** Whoever is named in a speech tag, or in the caller's cast, is somebody wherever those words stand. */
function* lexiconOf(document: TaggedDocument, subjects: Phrase[], aliases: string[]): Steps<Lexicon> {
  const lexicon: Lexicon = new Map();
  function add(words: string[], kind: Phrase["kind"]): void {
    const known = lexicon.get(keyOf(words)) ?? [];
    if (words.length === 0 || known.some((phrase) => phrase.words.join(" ") === words.join(" "))) return;
    const longestFirst = [...known, { words, kind }].sort((a, b) => b.words.length - a.words.length);
    lexicon.set(keyOf(words), longestFirst.slice(0, 20));
  }
  for (const alias of aliases) {
    const kind = isDescription(alias) ? "description" : "name";
    const { tokens } = readDocument(kind === "name" ? alias.replace(/^the /i, "") : alias);
    add(
      tokens.map(({ penn }) => penn.toLowerCase()),
      kind,
    );
    yield;
  }
  for (const [i, { start, end, kind }] of subjects.entries()) {
    if (kind !== "pronoun")
      add(
        Array.from({ length: end - start }, (_, j) => wordAt(document, start + j)),
        kind,
      );
    if (i % STEP === 0) yield;
  }
  return lexicon;
}

function listedAt(document: TaggedDocument, lexicon: Lexicon, start: number): Phrase | undefined {
  const first = wordAt(document, start);
  const listed = [
    ...(lexicon.get(`${first} ${wordAt(document, start + 1)}`) ?? []),
    ...(lexicon.get(first) ?? []),
  ];
  const found = listed.find(
    ({ words, kind }) =>
      words.every((word, i) => wordAt(document, start + i) === word) &&
      (kind === "description" || isCapitalisedAt(document, start + words.length - 1)),
  );
  return found && { start, end: start + found.words.length, kind: found.kind };
}

/** "The clerk" or "my old aunt", as the subject of a verb or at the start of a sentence. */
function personAt(document: TaggedDocument, start: number): Phrase | undefined {
  const { pos } = document.tags;
  const head = pos[start + 1] === "JJ" || isCapitalisedAt(document, start + 1) ? start + 2 : start + 1;
  const noun = document.tokens[head]?.form;
  const isSubject =
    (PERSON_NOUNS.has(noun) || NOUN_GENDERS.has(noun)) &&
    (/^VB[DZ]/.test(pos[head + 1]) || (pos[head + 1] === "IN" && isCapitalisedAt(document, start)));
  return isSubject ? { start, end: head + 1, kind: "description" } : undefined;
}

/** The tags may take a sentence's first word for part of a name: "If Elinor", "Dear Fanny". */
function trimmed(document: TaggedDocument, { start, end }: Span): Span {
  const first = wordAt(document, start);
  const isStray = /^dear(est)?$/.test(first) || (SENTENCE_OPENERS.has(first) && !TITLES.has(first));
  return { start: isStray && end - start > 1 ? start + 1 : start, end };
}

/** Names anywhere, and in narration also descriptions of speakers, "he", "she" and "I". In order. */
export function* findMentions(
  document: TaggedDocument,
  quotes: Span[],
  tags: (SpeechTag | undefined)[],
  aliases: string[],
): Steps<Mention[]> {
  const subjects = tags.flatMap((tag) =>
    tag?.side === "loose" && tag.subject.kind === "description" ? [] : (tag?.subject ?? []),
  );
  const speakers = new Map(subjects.map((subject) => [subject.start, subject]));
  const names = new Map(
    document.names.map((name) => trimmed(document, name)).map((name) => [name.start, name]),
  );
  const lexicon = yield* lexiconOf(document, subjects, aliases);

  function phraseAt(start: number, isQuoted: boolean): Phrase | undefined {
    const [name, listed] = [names.get(start), listedAt(document, lexicon, start)];
    const isListed = listed && listed.end > (name?.end ?? 0) && !(isQuoted && listed.kind === "description");
    if (isListed) return listed;
    if (name) return { ...name, kind: "name" };
    const word = wordAt(document, start);
    if (!isQuoted && /^(the|an?|his|her|my)$/.test(word)) {
      const person = personAt(document, start);
      if (person) return person;
    }
    const isPronoun = !isQuoted && (PRONOUN_GENDERS.has(word) || FIRST_PERSON.has(word));
    return isPronoun ? { start, end: start + 1, kind: "pronoun" } : undefined;
  }

  const mentions: Mention[] = [];
  for (let start = 0, next = 0, taken = 0; start < document.tokens.length; start++) {
    if (start % STEP === 0) yield;
    while (quotes[next]?.end <= start) next++;
    const quote = quotes[next]?.start <= start ? next : -1;
    const phrase = speakers.get(start) ?? (start >= taken && phraseAt(start, quote >= 0));
    if (!phrase) continue;
    if (start < taken) mentions.pop();
    taken = phrase.end;
    const last = wordAt(document, phrase.end - 1);
    const text = cleanTextOf(document, phrase);
    mentions.push({
      start,
      end: phrase.end,
      kind: phrase.kind === "pronoun" && FIRST_PERSON.has(last) ? "narrator" : phrase.kind,
      text:
        phrase.kind === "description"
          ? text.replace(/^(The|An?|His|Her|My|Their|Our|One|Another|Some\w*)\b/, (word) =>
              word.toLowerCase(),
            )
          : text,
      quote,
      role: speakers.has(start) ? "speaker" : roleOf(document, phrase, quote >= 0),
      gender:
        phrase.kind === "name" ? undefined : (PRONOUN_GENDERS.get(last) ?? NOUN_GENDERS.get(headOf(text))),
      character: undefined,
    });
  }
  return mentions;
}
