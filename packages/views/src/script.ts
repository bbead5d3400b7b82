import { cleanTextOf, type Document, type Span, type Steps, spanIndexAt, type Turn } from "@referent/text";
import type { TextSpan } from "./span.ts";
import { type Quote, turnOf, type Voice } from "./speakers.ts";

/** A stretch of the text, with the space that follows it. Only a speech has a speaker. */
export interface ScriptPart extends TextSpan, Voice, Turn {
  /** `other` is what is not prose, such as code or a licence. */
  kind: "narration" | "speech" | "heading" | "other";
  /** The words to read out: no markup, and a line break only between paragraphs. */
  prose: string;
  /** Whether a paragraph begins with it. */
  opensParagraph: boolean;
}

export interface ScriptChapter extends Span {
  /** Empty for what comes before the first chapter. */
  title: string;
  parts: ScriptPart[];
}

/** A part, up to where the next one starts. */
type Cut = Pick<ScriptPart, "start" | "kind" | "prose"> & {
  firstWord: number;
  opensParagraph?: boolean;
  quote?: Quote;
};

const NO_VOICE = { speaker: null, character: null, score: null };

/** Cuts the text wherever a paragraph or a speech starts or ends. Markup goes with the words that it touches. */
function* cutsOf(document: Document, quotes: Quote[]): Steps<Cut[]> {
  const { text, tokens, paragraphs } = document;
  const cuts: Cut[] = [];
  /** Passes over the gap before a token, and gives where that token's part starts. */
  function passGap(from: number, to: number, isParagraph: boolean): number {
    const gap = text.slice(from, to);
    const lead = Math.max(
      ...(isParagraph ? ["\n", "\r"] : ["\n", "\r", " "]).map((space) => gap.lastIndexOf(space)),
    );
    const start = lead >= 0 ? from + lead + 1 : cuts.length === 0 ? from : to;
    const skipped = cuts.length === 0 ? 0 : gap.search(/[\r\n]/);
    const isOther = isParagraph && skipped >= 0 && /[\p{L}\p{N}]/u.test(text.slice(from + skipped, start));
    if (isOther) cuts.push({ start: from + skipped, firstWord: from + skipped, kind: "other", prose: "" });
    return start;
  }
  const spoken = document.quotes.flatMap((span, i) =>
    quotes[i].speech ? { ...span, quote: quotes[i] } : [],
  );
  for (const paragraph of paragraphs) {
    for (let first = paragraph.start; first < paragraph.end; ) {
      const next = spoken.at(spanIndexAt(spoken, first));
      const speech = next && next.start <= first ? next : undefined;
      const end = Math.min(paragraph.end, speech?.end ?? next?.start ?? paragraph.end);
      const prose = cleanTextOf(document, { start: first, end });
      if (speech && speech.start < first) cuts[cuts.length - 1].prose += `\n${prose}`;
      else {
        const opensParagraph = first === paragraph.start;
        const start = passGap(tokens[first - 1]?.end ?? 0, tokens[first].start, opensParagraph);
        const kind = speech ? "speech" : paragraph.kind === "heading" ? "heading" : "narration";
        cuts.push({
          start,
          firstWord: tokens[first].start,
          kind,
          prose,
          opensParagraph,
          quote: speech?.quote,
        });
      }
      first = end;
      yield;
    }
  }
  const rest = tokens.at(-1)?.end ?? 0;
  if (/[\p{L}\p{N}]/u.test(text.slice(rest))) {
    const lineEnd = cuts.length === 0 ? 0 : text.slice(rest).search(/[\r\n]/);
    if (lineEnd >= 0)
      cuts.push({ start: rest + lineEnd, firstWord: rest + lineEnd, kind: "other", prose: "" });
  }
  return cuts;
}

/** `quotes` are those of `speakersOf`. */
export function* scriptOf(document: Document, quotes: Quote[]): Steps<ScriptChapter[]> {
  const cuts = yield* cutsOf(document, quotes);
  const chapters: ScriptChapter[] = [];
  // A heading stands before its chapter's start, and goes with what follows it.
  const owners: number[] = [];
  const starts = document.chapters.map(({ start }) => ({ start, end: start }));
  for (let i = cuts.length - 1; i >= 0; i--) {
    const own = spanIndexAt(starts, cuts[i].firstWord) - 1;
    owners.push(cuts[i].kind === "heading" ? (owners.at(-1) ?? own) : own);
  }
  owners.reverse();
  for (const [i, { kind, prose, opensParagraph = false, quote, ...cut }] of cuts.entries()) {
    const [start, end] = [i === 0 ? 0 : cut.start, cuts[i + 1]?.start ?? document.text.length];
    const text = document.text.slice(start, end);
    if (owners[i] !== owners[i - 1])
      chapters.push({ title: document.chapters[owners[i]]?.title ?? "", start, end, parts: [] });
    const { speaker, character, score } = quote ?? NO_VOICE;
    const last = chapters[chapters.length - 1];
    last.parts.push({
      kind,
      text,
      start,
      end,
      prose,
      opensParagraph,
      speaker,
      character,
      score,
      addressees: quote?.addressees ?? [],
      ...turnOf(quote),
      ...(quote?.nobody && { nobody: true }),
    });
    last.end = end;
    yield;
  }
  return chapters;
}
