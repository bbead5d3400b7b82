import { linksIn } from "@referent/cast";
import { excerptOf, type Span, spansIn, tokensOf } from "@referent/text";
import type { CastExample } from "./decoding.ts";

type Annotated = CastExample["annotated"];

/** A run of a book's paragraphs as if it were the whole text, with its layers. The tokens keep their offsets. */
export function linkedExcerptOf(document: Annotated, run: Span): Annotated {
  return {
    ...excerptOf(document, run),
    text: document.text,
    tokens: tokensOf(document, run),
    tags: { pos: document.tags.pos.slice(run.start, run.end) },
    names: spansIn(document.names, run),
    links: linksIn(document.links, run),
  };
}
