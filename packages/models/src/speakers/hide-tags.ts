// Labels that cost nothing. Where a speech tag names its speaker, the answer is known, and the tag can be taken away.
import {
  closingMark,
  findLines,
  isQuoteMarkAt,
  type Line,
  NARRATOR,
  parseName,
  type SpeechTag,
  type TaggedDocument,
  wordAt,
} from "@referent/cast";
import type { Random } from "@referent/common";
import type { DocumentExample, MarkedQuotation } from "@referent/corpus";
import { cleanTextOf, finish, offsetsOf, type Span } from "@referent/text";
import { groupBy } from "../batching.ts";

/** Its offsets count characters. */
interface Edit extends Span {
  text: string;
}

type Tagged = Line & { tag: SpeechTag };

/** The shares of the tags that are taken out, and that get a pronoun. The rest stay, for a reader to go by. */
const [DROPPED, VAGUE] = [0.35, 0.2];
/** In tokens. A longer tag tells of more than who speaks. */
const LONGEST_TAG = 12;

/** `"No," said Ann.` becomes `"No."`, and the quotes on the two sides of a tag become one. */
function withoutTag(document: TaggedDocument, line: Tagged, next: Line | undefined): Edit[] | undefined {
  const { tokens, paragraphs } = document;
  const end = next?.start ?? paragraphs[line.lastParagraph].end;
  const marks = tokens.slice(line.end, end).map(({ penn }) => /^[.?!]$/.test(penn));
  if (marks.length > LONGEST_TAG || marks.slice(0, -1).includes(true)) return undefined;
  const gap = next
    ? { ...offsetsOf(document, { start: line.end - 1, end: end + 1 }), text: " " }
    : { start: tokens[line.end - 1].end, end: tokens[end - 1].end, text: "" };
  const needsStop = closingMark(document, line) === "," && (!next || marks.at(-1));
  return needsStop
    ? [{ ...offsetsOf(document, { start: line.end - 2, end: line.end - 1 }), text: "." }, gap]
    : [gap];
}

/** `said Ann` becomes `she said`, where the name shows a gender. */
function withPronoun(document: TaggedDocument, { end, tag: { subject, verb } }: Tagged): Edit[] | undefined {
  const { gender, likelyGender } = parseName(cleanTextOf(document, subject));
  const pronoun = { male: "he", female: "she", unknown: undefined }[gender ?? likelyGender ?? "unknown"];
  if (!pronoun) return undefined;
  if (subject.start === end) return [{ ...offsetsOf(document, subject), text: pronoun }];
  const text = `${pronoun} ${document.tokens[verb].form}`;
  return verb === end ? [{ ...offsetsOf(document, { start: verb, end: subject.end }), text }] : undefined;
}

/** The line whose tag names a turn's speaker, if there is one such tag and no other. */
function namingLine(document: TaggedDocument, turn: Line[]): Tagged | undefined {
  const [first, ...others] = turn.filter((line): line is Tagged => line.tag !== undefined);
  if (first?.tag.side !== "after" || others.some(({ tag }) => tag.verb !== first.tag.verb)) return undefined;
  const { kind, start } = first.tag.subject;
  const isClosed = turn.every(({ start, end }) => end - start > 2 && isQuoteMarkAt(document, end - 1));
  return isClosed && (kind === "name" || wordAt(document, start) === "i") ? first : undefined;
}

/** The text with some of its tags hidden, and the speaker of each turn that had a name in its tag. */
export function hideTags(
  document: TaggedDocument,
  random: Random,
): Required<Pick<DocumentExample, "text" | "characters" | "quotations">> {
  const ids = new Map<string, number>();
  const quotations: MarkedQuotation[] = [];
  let [text, copied] = ["", 0];
  function apply(edit: Edit): void {
    text += document.text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  /** The words of a line, in the new text. No edit may lie between those so far and the line. */
  function partOf({ start, end }: Line): Span {
    const part = offsetsOf(document, { start: start + 1, end: end - 1 });
    return { start: part.start + text.length - copied, end: part.end + text.length - copied };
  }

  for (const turn of groupBy(finish(findLines(document)), ({ turn }) => turn).values()) {
    const line = namingLine(document, turn);
    if (!line) continue;
    const [draw, after] = [random.next(), turn.indexOf(line) + 1];
    const dropping = draw < DROPPED ? withoutTag(document, line, turn[after]) : undefined;
    const edits = dropping ?? (draw < DROPPED + VAGUE ? withPronoun(document, line) : undefined);
    const parts = turn.slice(0, after).map(partOf);
    edits?.forEach(apply);
    const { subject } = line.tag;
    const name = subject.kind === "name" ? cleanTextOf(document, subject) : NARRATOR;
    const speaker = ids.get(name) ?? ids.size;
    ids.set(name, speaker);
    quotations.push({
      parts: [...parts, ...turn.slice(after).map(partOf)],
      speaker,
      type: dropping ? "implicit" : edits ? "anaphoric" : "explicit",
    });
  }
  const characters = [...ids.keys()].map((name) => ({ name, aliases: [name] }));
  return { text: text + document.text.slice(copied), characters, quotations };
}
