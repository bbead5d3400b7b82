import type { Candidate, Linked } from "@referent/cast";
import { type Span, spanIndexAt } from "@referent/text";
import type { CastExample } from "./decoding.ts";

type Annotated = CastExample["annotated"];

function linksIn(links: Linked, { start, end }: Span): Linked {
  const moved = new Map<Candidate, Candidate>();
  for (const one of links.keys()) {
    if (one.start >= start && one.end <= end)
      moved.set(one, { ...one, start: one.start - start, end: one.end - start, head: one.head - start });
  }
  return new Map(
    [...moved].map(([old, one]) => [
      one,
      [...(links.get(old) ?? [])].flatMap(({ antecedent, probability }) => {
        const inside = moved.get(antecedent);
        return inside ? { antecedent: inside, probability } : [];
      }),
    ]),
  );
}

/** A run of tokens as if it were the whole text. The tokens keep their offsets. */
export function excerptOf(document: Annotated, run: Span): Annotated {
  const { start, end } = run;
  const inside = <S extends Span>(spans: S[]): S[] =>
    spans
      .slice(spanIndexAt(spans, start), spanIndexAt(spans, end))
      .filter((span) => span.start >= start)
      .map((span) => ({ ...span, start: span.start - start, end: span.end - start }));
  return {
    text: document.text,
    tokens: document.tokens.slice(start, end),
    tags: { pos: document.tags.pos.slice(start, end) },
    sentences: inside(document.sentences),
    paragraphs: inside(document.paragraphs),
    quotes: inside(document.quotes),
    names: inside(document.names),
    chapters: [],
    links: linksIn(document.links, run),
  };
}
