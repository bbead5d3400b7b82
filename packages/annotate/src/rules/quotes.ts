import type { Quote } from "@referent/corpus";
import type { PlacedMark } from "./marks.ts";
import type { Word } from "./word.ts";
import { PRONOUN_SPEAKERS } from "./word-lists.ts";

type Span = Pick<Quote, "start" | "end">;

/** How many tokens after a quote its speaker may stand. */
const SPEAKER_REACH = 10;

/** The spans between marks of one kind. The passage may start or end inside one. */
function pair(words: readonly Word[], marks: readonly PlacedMark[]): Span[] {
  const spans: Span[] = [];
  let start: number | undefined;
  for (let i = 0; i < marks.length; i++) {
    const { position, opens } = marks[i];
    const closes = (offset: number): boolean => marks.at(i + offset)?.opens === false;
    if (start === undefined) {
      const afterPause = position > 0 && words[position - 1].shape === "punctuation";
      if (opens) start = position;
      else if (i === 0 && afterPause) spans.push({ start: 0, end: position + 1 });
      // Tokenisers turn some opening marks the wrong way, which shows as two closing marks in a row.
      else if (closes(1)) start = position;
    } else if (!opens) {
      spans.push({ start, end: position + 1 });
      start = undefined;
    } else if (!words[position - 1].terminal && closes(1) && closes(2)) {
      // A quote within the quote. Any other opening mark here reopens the speech at a new paragraph.
      i++;
    }
  }
  if (start !== undefined) spans.push({ start, end: words.length });
  return spans;
}

/** The outermost quotes, in order and with their marks. */
export function findQuotes(words: readonly Word[], marks: readonly PlacedMark[]): Span[] {
  const ofKind = (kind: PlacedMark["kind"]): PlacedMark[] => marks.filter((mark) => mark.kind === kind);
  const doubles = pair(words, ofKind("double"));
  // Single marks are often stray apostrophes, so a span that lacks one of its own never hides double ones.
  const isWhole = ({ start, end }: Span): boolean =>
    words[start].mark?.kind === "single" && words[end - 1].mark?.kind === "single";
  // Both lists are in order, so only the last double quote to start before a span ends can reach it.
  let started = 0;
  const singles = pair(words, ofKind("single")).filter((span) => {
    while (started < doubles.length && doubles[started].start < span.end) started++;
    const reach = started > 0 ? doubles[started - 1].end : 0;
    return isWhole(span) ? reach < span.end : reach <= span.start;
  });
  const outermost: Span[] = [];
  for (const span of [...doubles, ...singles].sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.start >= (outermost.at(-1)?.end ?? 0)) outermost.push(span);
  }
  return outermost;
}

function endsInFullStop(words: readonly Word[], { start, end }: Span): boolean {
  let last = end - 1;
  while (last > start && words[last].mark) last--;
  return words[last].form === ".";
}

/** The nearest candidate just after a quote that has no full stop, or else the nearest before it. */
function speakers(words: readonly Word[], spans: readonly Span[], candidates: number[]): (number | null)[] {
  let earlier = 0;
  let later = 0;
  return spans.map((span) => {
    while (earlier < candidates.length && candidates[earlier] < span.start) earlier++;
    while (later < candidates.length && candidates[later] < span.end) later++;
    const follows = later < candidates.length && candidates[later] < span.end + SPEAKER_REACH;
    if (follows && !endsInFullStop(words, span)) return candidates[later];
    return earlier > 0 ? candidates[earlier - 1] : null;
  });
}

/** Gives each quote its speaker by both rules. `people` are the PERSON tokens' positions, in order. */
export function attribute(words: readonly Word[], spans: readonly Span[], people: number[]): Quote[] {
  if (spans.length === 0) return [];
  const isPerson = new Uint8Array(words.length);
  for (const position of people) isPerson[position] = 1;
  const quoted = new Uint8Array(words.length);
  for (const { start, end } of spans) quoted.fill(1, start, end);
  const narrated: number[] = [];
  for (let i = 0; i < words.length; i++) {
    if (!quoted[i] && (isPerson[i] || PRONOUN_SPEAKERS.has(words[i].form))) narrated.push(i);
  }
  const byName = speakers(words, spans, people);
  const byPronoun = speakers(words, spans, narrated);
  return spans.map(({ start, end }, i) => ({ start, end, speaker: byName[i], pronounSpeaker: byPronoun[i] }));
}
