import { enforceLimit } from "@referent/common";
import type { Span } from "../span.ts";
import type { Block } from "./layout.ts";

export interface Markup extends Span {
  /** Code is not prose, but it belongs in a chapter's title. */
  isCode?: boolean;
}

export interface DraftBlock extends Block {
  /** From 1 to 6, for a heading that the format marks as one. */
  level?: number;
  markup: Markup[];
}

/** A line of an EPUB's table of contents. `level` counts from 1. */
export interface ContentsEntry {
  title: string;
  level: number;
  offset: number;
}

/** What the reader of one format finds. Licences, contents lists and chapters are then found alike in all. */
export interface Draft {
  text: string;
  blocks: DraftBlock[];
  contents?: ContentsEntry[];
}

/** How many lines or blocks are handled in one step. */
export const STEP = 200;

export function enforceParagraphs(count: number, file: string | undefined): void {
  enforceLimit("paragraphs", count, "the text has", { file });
}

/** A span without the white space at its ends. */
export function trimmed(text: string, { start, end }: Span): Span {
  const rest = text.slice(start, end).trimStart();
  return { start: end - rest.length, end: end - rest.length + rest.trimEnd().length };
}

/** Cuts spans to fit within another, sorts them, and joins those that overlap. There may be millions, so it copies none. */
export function tidied(spans: Markup[], within: Span): Markup[] {
  const tidy: Markup[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const [start, end] = [Math.max(span.start, within.start), Math.min(span.end, within.end)];
    if (start >= end) continue;
    const last = tidy.at(-1);
    const continues = last && (start < last.end || (start === last.end && last.isCode === span.isCode));
    if (continues) last.end = Math.max(last.end, end);
    else tidy.push(Object.assign(span, { start, end }));
  }
  return tidy;
}

/** A block's text without its markup, which must be tidy. */
export function proseOf(text: string, { start, end, markup }: DraftBlock, withCode = false): string {
  let [prose, reached] = ["", start];
  for (const span of markup) {
    prose += text.slice(reached, span.start);
    if (withCode && span.isCode) prose += text.slice(span.start, span.end).replaceAll("`", "");
    reached = span.end;
  }
  return prose + text.slice(reached, end);
}

export const onOneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
