import { type Span, type Steps, spanIndexAt } from "@referent/text";
import type { TaggedDocument } from "../tagged-document.ts";
import { findTag, type SpeechTag } from "./speech-tags.ts";

/** A spoken quote. */
export interface Line extends Span {
  /** Its index among all the Document's quotes. */
  quote: number;
  tag?: SpeechTag;
  /** The paragraphs in which it starts and ends. */
  paragraph: number;
  lastParagraph: number;
  /** The lines of one paragraph make one turn. */
  turn: number;
}

const STEP = 200;

export function* findLines(document: TaggedDocument): Steps<Line[]> {
  const { paragraphs, quotes } = document;
  const spoken = quotes.flatMap(({ start, end, speech }, quote) => (speech ? { start, end, quote } : []));
  const lines: Line[] = [];
  for (const [i, { start, end, quote }] of spoken.entries()) {
    if (i % STEP === 0) yield;
    const [paragraph, lastParagraph] = [spanIndexAt(paragraphs, start), spanIndexAt(paragraphs, end - 1)];
    const previous = lines.at(-1);
    const turn = previous ? previous.turn + Number(previous.lastParagraph < paragraph) : 0;
    const tag = quotes[quote].label === undefined ? findTag(document, spoken, i) : undefined;
    lines.push({ start, end, quote, tag, paragraph, lastParagraph, turn });
  }
  return lines;
}
