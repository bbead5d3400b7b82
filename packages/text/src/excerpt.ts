import type { Document } from "./document.ts";
import { type Span, spanIndexAt } from "./span.ts";

/** The parts of some spans that lie in a run, counted from its start. The spans are in order and do not overlap. */
export function spansIn<S extends Span>(spans: readonly S[], { start, end }: Span): S[] {
  return spans
    .slice(spanIndexAt(spans, start), spanIndexAt(spans, end) + 1)
    .map((span) => ({
      ...span,
      start: Math.max(span.start, start) - start,
      end: Math.min(span.end, end) - start,
    }))
    .filter((span) => span.start < span.end);
}

/** A run of tokens as if it were the whole text. The tokens keep their offsets, and the text itself is left behind. */
export function excerptOf(document: Document, run: Span): Document {
  return {
    text: "",
    tokens: document.tokens.slice(run.start, run.end),
    sentences: spansIn(document.sentences, run),
    paragraphs: spansIn(document.paragraphs, run),
    quotes: spansIn(document.quotes, run),
    chapters: [],
  };
}
