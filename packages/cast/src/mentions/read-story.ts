// The one list of a text's mentions: the network's, and the speech tags' subjects and people's pronouns that it missed.
import { ENTITY_TYPES } from "@referent/corpus";
import { cleanTextOf, flatMapInSteps, type Span, type Steps, spanIndexAt } from "@referent/text";
import { aliasKey, headOf, parseName } from "../names/parse-name.ts";
import type { Gender } from "../names/word-lists.ts";
import { findLines, type Line } from "../speech/lines.ts";
import type { Phrase } from "../speech/noun-phrases.ts";
import { holderOf, type TaggedDocument, wordAt } from "../tagged-document.ts";
import { NOUN_GENDERS } from "../word-lists.ts";
import { coreOf, type NameFinder, nameFinder } from "./cores.ts";
import { keepApart, roleOf } from "./grammar.ts";
import { type Candidate, type Linked, type Mention, type Story, shareOf } from "./mention.ts";
import { AGREEMENTS, isPronoun, type Kind, pronounOf } from "./pronouns.ts";

const PERSONAL = /^(i|you|he|she)$/;
const OPENING_WORD = /^(The|An?|His|Her|My|Your|Their|Our|One|Another|This|That|Some\w*)\b/;
const A_PERSON = ENTITY_TYPES.map((type) => Number(type === "person"));

function personAt({ start, end }: Span, head: number, kind: Kind): Candidate {
  return {
    start,
    end,
    head,
    kind,
    classes: A_PERSON,
    agreements: AGREEMENTS.map((one) => Number(one === kind)),
  };
}

/** The candidates by their heads, and the tag's subject that each is, if any. */
function* candidatesOf(document: TaggedDocument, linked: Linked, lines: Line[]) {
  const byHead = new Map<number, Candidate>();
  yield* flatMapInSteps(linked.keys(), (candidate) => {
    byHead.set(candidate.head, candidate);
    return [];
  });
  const isFound = (head: number): boolean => (byHead.get(head)?.kind ?? "clause") !== "clause";
  const subjects = new Map<number, Phrase>();
  const heads = yield* flatMapInSteps(lines, ({ tag }) => {
    if (!tag) return [-1];
    const { start, end, kind } = tag.subject;
    const tokens = Array.from({ length: end - start }, (_, i) => start + i);
    const noun = headOf(tokens.map((token) => wordAt(document, token)).join(" "));
    const last = tokens.findLast((token) =>
      kind === "name" ? isFound(token) : wordAt(document, token) === noun,
    );
    const head = last ?? end - 1;
    const own = kind === "name" ? kind : (pronounOf(wordAt(document, head)) ?? "noun");
    if (!isFound(head)) byHead.set(head, personAt(tag.subject, head, own));
    subjects.set(head, tag.subject);
    return [head];
  });
  yield* flatMapInSteps(document.tokens.keys(), (head) => {
    const kind = isFound(head) ? undefined : pronounOf(wordAt(document, head));
    if (kind && PERSONAL.test(kind) && document.tags.pos[head].startsWith("PRP"))
      byHead.set(head, personAt({ start: head, end: head + 1 }, head, kind));
    return [];
  });
  // A heading's "I" is a number.
  const isNumber = ({ kind, head }: Candidate): boolean =>
    kind === "i" && document.paragraphs[holderOf(document.paragraphs, head)].kind === "heading";
  const candidates = [...byHead.values()].filter((one) => !isNumber(one));
  return { candidates: candidates.sort((a, b) => a.head - b.head), subjects, heads };
}

function genderShown(kind: Kind, text: string, word: string): Gender | undefined {
  if (kind === "he" || kind === "she") return kind === "he" ? "male" : "female";
  if (kind === "noun") return NOUN_GENDERS.get(word);
  return kind === "name"
    ? (parseName(text).gender ?? (/^the /i.test(text) ? NOUN_GENDERS.get(word) : undefined))
    : undefined;
}

function seemsOnePerson(document: TaggedDocument, mention: Mention): boolean {
  if (isPronoun(mention) || mention.kind === "clause") return PERSONAL.test(mention.kind);
  const isPlural = mention.agreements[AGREEMENTS.indexOf("they")] > 0.5 && mention.gender === undefined;
  return shareOf(mention, "person") > 0.5 && !isPlural && !/^(NNS|CC)$/.test(document.tags.pos[mention.head]);
}

function toMention(
  { document, lines }: Pick<Story, "document" | "lines">,
  candidate: Candidate,
  findName: NameFinder,
  subject: Phrase | undefined,
): Mention {
  const { head, classes, agreements } = candidate;
  const isNamed = subject ? subject.kind === "name" : candidate.kind === "name";
  const name = isNamed ? findName(candidate, subject) : undefined;
  const kind = name ? "name" : candidate.kind === "name" ? "noun" : candidate.kind;
  const own = isPronoun({ kind }) ? { start: head, end: head + 1 } : coreOf(document, candidate);
  const core = name ?? subject ?? own;
  const written = kind === "clause" ? "" : cleanTextOf(document, core);
  const text = name ? written : written.replace(OPENING_WORD, (first) => first.toLowerCase());
  const word = wordAt(document, head);
  let chance = 0;
  for (let type = 0; type < ENTITY_TYPES.length; type++) chance += classes[type];
  const mention: Mention = {
    start: candidate.start,
    end: candidate.end,
    head,
    kind,
    classes,
    agreements,
    index: -1,
    chance,
    links: [],
    core: { start: core.start, end: core.end },
    text,
    key: aliasKey(text),
    word,
    sentence: spanIndexAt(document.sentences, head),
    paragraph: spanIndexAt(document.paragraphs, head),
    line: holderOf(lines, head),
    role: "speaker",
    isPerson: false,
    gender: genderShown(kind, text, word),
    owner: undefined,
    apart: [],
  };
  mention.isPerson = seemsOnePerson(document, mention);
  if (!subject) mention.role = roleOf(document, mention, lines[mention.line]?.start === core.start);
  return mention;
}

/** The network may take two words of one name for heads. */
const isOneName = (a: Mention, b: Mention): boolean =>
  a.kind === "name" && b.kind === "name" && a.core.end === b.core.end;

/** Finds a text's lines and mentions. */
export function* readStory(document: TaggedDocument, linked: Linked): Steps<Story> {
  const lines = yield* findLines(document);
  const findName = yield* nameFinder(document);
  const { candidates, subjects, heads } = yield* candidatesOf(document, linked, lines);
  const byHead = new Map<number, Mention>();
  const mentions: Mention[] = [];
  yield* flatMapInSteps(candidates, (candidate) => {
    const found = toMention({ document, lines }, candidate, findName, subjects.get(candidate.head));
    for (const { antecedent, probability } of linked.get(candidate) ?? []) {
      const earlier = byHead.get(antecedent.head);
      if (earlier && !isOneName(earlier, found)) found.links.push({ antecedent: earlier, probability });
    }
    // A copy has no spare room, and every mention of a book is kept.
    found.links = found.links.slice();
    const last = mentions.at(-1);
    const isNew = !last || !isOneName(last, found);
    if (isNew) found.index = mentions.push(found) - 1;
    else if (last.role !== "speaker" && (found.role === "speaker" || found.chance > last.chance))
      Object.assign(last, found, { index: last.index });
    byHead.set(found.head, isNew ? found : last);
    return [];
  });
  yield* flatMapInSteps(mentions, (mention) => {
    keepApart(document, mention, mentions);
    return [];
  });
  return { document, lines, mentions, tagged: heads.map((head) => byHead.get(head)) };
}
