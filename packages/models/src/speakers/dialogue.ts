import { type Span, type Steps, spanIndexAt } from "@referent/text";
import { type CastMember, type Character, findCast } from "./cast.ts";
import { findMentions, type Mention } from "./mentions.ts";
import { nameNarrator } from "./narrator.ts";
import { findTag, type SpeechTag } from "./speech-tags.ts";
import type { TaggedDocument } from "./tagged-document.ts";
import { type Likeness, learnVoices } from "./voices.ts";

/** A spoken quote. */
export interface Line extends Span {
  /** Its index among all the Document's quotes. */
  quote: number;
  tag?: SpeechTag;
  /** The subject of that tag. */
  tagged?: Mention;
  /** The paragraphs in which it starts and ends. */
  paragraph: number;
  lastParagraph: number;
  /** The lines of one paragraph make one turn. */
  turn: number;
}

/** Where a character appears, in order. */
export interface Appearances {
  all: Mention[];
  narrated: Mention[];
  /** In narration, as the subject of any verb. */
  subjects: Mention[];
  /** As the subject of a speech tag. */
  tags: Mention[];
  vocatives: Mention[];
}

/** All that rules can say of who is there and who speaks. The network reads this and nothing else. */
export interface Dialogue {
  document: TaggedDocument;
  lines: Line[];
  mentions: Mention[];
  cast: Character[];
  /** For each of the cast. */
  appearances: Appearances[];
  likeness: Likeness;
}

const STEP = 200;

function* findLines(document: TaggedDocument): Steps<Line[]> {
  const { paragraphs, quotes } = document;
  const spoken = quotes.flatMap(({ start, end, speech }, quote) => (speech ? { start, end, quote } : []));
  const lines: Line[] = [];
  for (const [i, { start, end, quote }] of spoken.entries()) {
    if (i % STEP === 0) yield;
    const [paragraph, lastParagraph] = [spanIndexAt(paragraphs, start), spanIndexAt(paragraphs, end - 1)];
    const previous = lines.at(-1);
    const turn = previous ? previous.turn + Number(previous.lastParagraph < paragraph) : 0;
    const tag = findTag(document, spoken, i);
    lines.push({ start, end, quote, tag, tagged: undefined, paragraph, lastParagraph, turn });
  }
  return lines;
}

function appearancesOf(cast: Character[], mentions: Mention[]): Appearances[] {
  const found = cast.map(
    (): Appearances => ({ all: [], narrated: [], subjects: [], tags: [], vocatives: [] }),
  );
  for (const mention of mentions) {
    if (mention.character === undefined) continue;
    const { all, narrated, subjects, tags, vocatives } = found[mention.character];
    const { quote, role } = mention;
    all.push(mention);
    if (quote < 0) narrated.push(mention);
    if (quote < 0 && (role === "subject" || role === "speaker")) subjects.push(mention);
    if (role === "speaker") tags.push(mention);
    if (role === "vocative") vocatives.push(mention);
  }
  return found;
}

export function* readDialogue(document: TaggedDocument, given: readonly CastMember[] = []): Steps<Dialogue> {
  const lines = yield* findLines(document);
  const tags = lines.map(({ tag }) => tag);
  const aliases = given.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const mentions = yield* findMentions(document, lines, tags, aliases);
  for (const line of lines) {
    const mention = line.tag && mentions[spanIndexAt(mentions, line.tag.subject.start)];
    if (mention?.start === line.tag?.subject.start) line.tagged = mention;
  }
  const cast = yield* findCast(document, mentions, given);
  const tagged = lines.map((line) => line.tagged);
  yield* nameNarrator(cast, mentions, tagged);
  const likeness = yield* learnVoices(document, lines);
  return { document, lines, mentions, cast, likeness, appearances: appearancesOf(cast, mentions) };
}

/** The mentions that lie between two tokens. */
export const mentionsBetween = (mentions: Mention[], start: number, end: number): Mention[] =>
  mentions.slice(spanIndexAt(mentions, start), spanIndexAt(mentions, end));
