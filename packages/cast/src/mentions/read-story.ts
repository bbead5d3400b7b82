// The one list of a text's mentions: the network's, and the speech tags' subjects and people's pronouns that it missed.
import { memoize } from "@referent/common";
import { cleanTextOf, flatMapInSteps, type Steps, spanIndexAt } from "@referent/text";
import { aliasKey, headOf, parseName } from "../names/parse-name.ts";
import type { Gender } from "../names/word-lists.ts";
import { findLines } from "../speech/lines.ts";
import type { Phrase } from "../speech/noun-phrases.ts";
import { holderOf, isCapitalisedAt, type TaggedDocument, wordAt } from "../tagged-document.ts";
import { NOUN_GENDERS } from "../word-lists.ts";
import { coreOf, type NameFinder, nameFinder } from "./cores.ts";
import { keepApart, roleOf } from "./grammar.ts";
import {
  type Candidate,
  candidateAt,
  chanceOfMention,
  chanceOfPronoun,
  type Linked,
  rowAt,
} from "./linked.ts";
import { isOneName, type Mention, type Story, shareOf } from "./mention.ts";
import { isPronoun, type Kind, pronounOf } from "./pronouns.ts";

const PERSONAL = /^(i|you|he|she)$/;
const OPENING_WORD = /^(The|An?|His|Her|My|Your|Their|Our|One|Another|This|That|Some\w*)\b/;
const NUMBERED = /^(act|appendix|book|chapter|part|scene|section|volume|war)$/;
const TOKENS_A_STEP = 1000;
const NOBODY: readonly Mention[] = [];

/** A candidate, and its row in the links if the network found it. */
type Found = Candidate & { row: number };

function isPhrase(linked: Linked, head: number): boolean {
  const row = rowAt(linked, head);
  return row >= 0 && candidateAt(linked, row).kind !== "clause";
}

/** The head of a speech tag's subject. */
function headOfSubject(document: TaggedDocument, linked: Linked, { start, end, kind }: Phrase): number {
  const tokens = Array.from({ length: end - start }, (_, i) => start + i);
  const noun = headOf(tokens.map((token) => wordAt(document, token)).join(" "));
  const isHead = (token: number): boolean =>
    kind === "name" ? isPhrase(linked, token) : wordAt(document, token) === noun;
  return tokens.findLast(isHead) ?? end - 1;
}

/** What a token heads. `row` is its row in the links or -1, and `subject` is the speech tag's that it heads. */
function candidateOf(
  { document, linked }: Story,
  head: number,
  row: number,
  subject: Phrase | undefined,
): Found | undefined {
  const own = row < 0 ? undefined : candidateAt(linked, row);
  if (own && own.kind !== "clause") return { start: own.start, end: own.end, head, kind: own.kind, row };
  if (subject) {
    const kind = subject.kind === "name" ? "name" : (pronounOf(wordAt(document, head)) ?? "noun");
    return { start: subject.start, end: subject.end, head, kind, row: -1 };
  }
  const kind = document.tags.pos[head].startsWith("PRP") ? pronounOf(wordAt(document, head)) : undefined;
  if (kind && PERSONAL.test(kind)) return { start: head, end: head + 1, head, kind, row: -1 };
  return own && { start: own.start, end: own.end, head, kind: own.kind, row };
}

/** The "I" of a heading, or of "Part I", is a number. */
function isNumber(document: TaggedDocument, { kind, head }: Candidate): boolean {
  const { paragraphs } = document;
  if (kind !== "i") return false;
  const isLabelled = isCapitalisedAt(document, head - 1) && NUMBERED.test(wordAt(document, head - 1));
  return isLabelled || paragraphs[holderOf(paragraphs, head)].kind === "heading";
}

function genderShown(kind: Kind, text: string, word: string): Gender | undefined {
  if (kind === "he" || kind === "she") return kind === "he" ? "male" : "female";
  if (kind === "noun") return NOUN_GENDERS.get(word);
  return kind === "name"
    ? (parseName(text).gender ?? (/^the /i.test(text) ? NOUN_GENDERS.get(word) : undefined))
    : undefined;
}

function seemsOnePerson(story: Story, mention: Mention): boolean {
  const { kind, row, gender, head } = mention;
  if (isPronoun(mention) || kind === "clause") return PERSONAL.test(kind);
  const isPlural = row >= 0 && chanceOfPronoun(story.linked, row, "they") > 0.5 && gender === undefined;
  return (
    shareOf(story, mention, "person") > 0.5 && !isPlural && !/^(NNS|CC)$/.test(story.document.tags.pos[head])
  );
}

interface Wording {
  findName: NameFinder;
  /** Mentions repeat, so each spelling is worked out and kept once. */
  spellingOf(text: string): Pick<Mention, "text" | "key">;
}

function toMention(
  story: Story,
  candidate: Found,
  { findName, spellingOf }: Wording,
  subject: Phrase | undefined,
): Mention {
  const { document, lines, linked } = story;
  const { head, row } = candidate;
  const isNamed = subject ? subject.kind === "name" : candidate.kind === "name";
  const name = isNamed ? findName(candidate, subject) : undefined;
  const kind = name ? "name" : candidate.kind === "name" ? "noun" : candidate.kind;
  const own = isPronoun({ kind }) ? { start: head, end: head + 1 } : coreOf(document, candidate);
  const core = name ?? subject ?? own;
  const written = kind === "clause" ? "" : cleanTextOf(document, core);
  const { text, key } = spellingOf(
    name ? written : written.replace(OPENING_WORD, (first) => first.toLowerCase()),
  );
  const word = spellingOf(wordAt(document, head)).text;
  const mention: Mention = {
    start: candidate.start,
    end: candidate.end,
    head,
    kind,
    index: -1,
    row,
    chance: row < 0 ? 1 : chanceOfMention(linked, row),
    core: { start: core.start, end: core.end },
    text,
    key,
    word,
    sentence: spanIndexAt(document.sentences, head),
    paragraph: spanIndexAt(document.paragraphs, head),
    line: holderOf(lines, head),
    role: "speaker",
    isPerson: false,
    gender: genderShown(kind, text, word),
    owner: undefined,
    apart: NOBODY,
  };
  mention.isPerson = seemsOnePerson(story, mention);
  if (!subject) mention.role = roleOf(document, mention, lines[mention.line]?.start === core.start);
  return mention;
}

/** Two heads in one name make one mention, which is the likelier of them. */
function addMention({ mentions, indices }: Story, found: Mention): void {
  const last = mentions.at(-1);
  if (!last || !isOneName(last, found)) found.index = mentions.push(found) - 1;
  else if (last.role !== "speaker" && (found.role === "speaker" || found.chance > last.chance))
    Object.assign(last, found, { index: last.index });
  indices[found.head] = mentions.length - 1;
}

/** Finds a text's lines and mentions. */
export function* readStory(document: TaggedDocument, linked: Linked): Steps<Story> {
  const lines = yield* findLines(document);
  const spellingOf = memoize((text) => ({ text, key: aliasKey(text) }));
  const wording = { findName: yield* nameFinder(document), spellingOf };
  const subjects = new Map<number, Phrase>();
  const heads = yield* flatMapInSteps(lines, ({ tag }) => {
    if (!tag) return [-1];
    const head = headOfSubject(document, linked, tag.subject);
    subjects.set(head, tag.subject);
    return [head];
  });

  const indices = new Int32Array(document.tokens.length).fill(-1);
  const story: Story = { document, lines, linked, indices, mentions: [], tagged: [] };
  // A clause is a mention only if something may refer to it.
  const isLinkedTo = new Uint8Array(indices.length);
  for (let k = 0; k < linked.antecedents.length; k++) isLinkedTo[linked.antecedents[k]] = 1;
  for (let head = 0, row = 0; head < indices.length; head++) {
    if (head % TOKENS_A_STEP === 0) yield;
    const subject = subjects.get(head);
    const candidate = candidateOf(story, head, linked.heads[row] === head ? row++ : -1, subject);
    if (candidate && (candidate.kind !== "clause" || isLinkedTo[head]) && !isNumber(document, candidate))
      addMention(story, toMention(story, candidate, wording, subject));
  }
  yield* flatMapInSteps(story.mentions, (mention) => {
    keepApart(document, mention, story.mentions);
    return [];
  });
  story.tagged = heads.map((head) => story.mentions[indices[head]]);
  return story;
}
