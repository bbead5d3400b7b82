import { decodeHTMLStrict } from "entities/decode";
import { type Span, spanIndexAt } from "../span.ts";
import type { Steps } from "../steps.ts";

/** A block's text as it is read, without markup and invisible characters, and where each part came from. */
export interface Prose {
  text: string;
  /** They cover `text`. `source` is in the caller's text. */
  parts: (Span & { source: Span })[];
}

/** A soft hyphen with any line break at it, a character of no width, or an entity: Markdown is read in place. */
const NOISE = /\u00ad(?:[ \t]{0,80}(?:\r\n?|\n)[ \t]*)?|[\u200b\u2060\ufeff]+|(&#?\w{1,32};)/g;
const PARTS_A_STEP = 2000;

/** The stretches of a block that lie between its markup. */
function* between(block: Span, markup: readonly Span[]): Generator<Span> {
  let start = block.start;
  for (let i = spanIndexAt(markup, start); i < markup.length && markup[i].start < block.end; i++) {
    yield { start, end: Math.max(start, markup[i].start) };
    start = Math.min(markup[i].end, block.end);
  }
  yield { start, end: block.end };
}

export function* proseOf(text: string, block: Span, markup: readonly Span[]): Steps<Prose> {
  const pieces: string[] = [];
  const parts: Prose["parts"] = [];
  let length = 0;
  let seen = 0;
  const keep = (start: number, end: number, piece = text.slice(start, end)): void => {
    if (piece === "") return;
    pieces.push(piece);
    parts.push({ start: length, end: length + piece.length, source: { start, end } });
    length += piece.length;
  };
  for (const { start, end } of between(block, markup)) {
    let position = start;
    for (const { 0: noise, 1: entity, index } of text.slice(start, end).matchAll(NOISE)) {
      keep(position, start + index);
      position = start + index + noise.length;
      keep(
        start + index,
        position,
        entity ? decodeHTMLStrict(entity).replace(/[\u00ad\u200b\u2060]/, "") : "",
      );
      if (++seen % PARTS_A_STEP === 0) yield;
    }
    keep(position, end);
    if (++seen % PARTS_A_STEP === 0) yield;
  }
  return { text: pieces.join(""), parts };
}

/** Where characters of the prose are in the caller's text. Markup at either edge is left out. */
export function sourceOf({ parts }: Prose, start: number, end: number): Span {
  const first = parts[spanIndexAt(parts, start)];
  const last = end <= first.end ? first : parts[spanIndexAt(parts, end - 1)];
  return {
    start: first.source.start + start - first.start,
    end: last.source.end - (last.end - end),
  };
}
