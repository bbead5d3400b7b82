import { linksIn } from "@referent/cast";
import { excerptOf, type Span, spansIn } from "@referent/text";
import type { CastExample } from "./decoding.ts";

type Annotated = CastExample["annotated"];

/** A run of a book's paragraphs as if it were the whole text, with its layers. */
export function linkedExcerptOf(document: Annotated, run: Span): Annotated {
  return {
    ...excerptOf(document, run),
    text: document.text,
    tags: { pos: document.tags.pos.slice(run.start, run.end) },
    names: spansIn(document.names, run),
    links: linksIn(document.links, run),
  };
}
