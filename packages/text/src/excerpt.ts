import { type Document, offsetsOf, tokensOf } from "./document.ts";
import { type Span, spansNear } from "./span.ts";

/** The parts of some spans that lie in a run, counted from its start. The spans are in order and do not overlap. */
export function spansIn<S extends Span>(spans: readonly S[], { start, end }: Span): S[] {
  return spansNear(spans, { start, end })
    .map((span) => ({
      ...span,
      start: Math.max(span.start, start) - start,
      end: Math.min(span.end, end) - start,
    }))
    .filter((span) => span.start < span.end);
}

/** A run of tokens, which is not empty, as if it were the whole text. */
export function excerptOf(document: Document, run: Span): Document {
  const { start: first, end: last } = offsetsOf(document, run);
  return {
    text: document.text.slice(first, last),
    tokens: tokensOf(document, run).map(({ form, penn, start, end, spaceBefore }) => ({
      form,
      penn,
      start: start - first,
      end: end - first,
      spaceBefore,
    })),
    sentences: spansIn(document.sentences, run),
    paragraphs: spansIn(document.paragraphs, run),
    quotes: spansIn(document.quotes, run),
    chapters: [],
  };
}
