import { enforceLimit } from "@referent/common";
import { decodeHTMLStrict } from "entities/decode";
import type { Turn } from "../document.ts";
import { type Span, spanIndexAt } from "../span.ts";
import type { Block } from "./layout.ts";

export interface Markup extends Span {
  /** Code is not prose, but it belongs in a chapter's title. */
  isCode?: boolean;
}

export interface DraftBlock extends Block {
  /** From 1 to 6, for a heading that the format marks as one. */
  level?: number;
  markup: Markup[];
  /** The blocks of one speech share it. */
  turn?: Turn;
}

/** A line of an EPUB's table of contents, or of a PDF's outline. `level` counts from 1. */
export interface ContentsEntry {
  title: string;
  level: number;
  offset: number;
  /** It leads to the start of one of an EPUB's files. */
  opensFile?: boolean;
}

/** What the reader of one format finds. Licences, contents lists and chapters are then found alike in all. */
export interface Draft {
  text: string;
  blocks: DraftBlock[];
  contents?: ContentsEntry[];
  /** The format has told who speaks, so no labels are looked for. */
  isSpoken?: boolean;
  /** What its turns have in brackets is stage directions. */
  isPlay?: boolean;
  warnings?: string[];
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

/** A stretch of a block whose markup is tidy, as a block of its own. */
export function partOf(text: string, block: DraftBlock, span: Span): DraftBlock {
  const part = trimmed(text, span);
  const inside = block.markup.slice(
    spanIndexAt(block.markup, part.start),
    spanIndexAt(block.markup, part.end) + 1,
  );
  return {
    ...block,
    ...part,
    markup: tidied(
      inside.map((one) => ({ ...one })),
      part,
    ),
  };
}

export const hasProse = (text: string, block: DraftBlock): boolean =>
  /[^\s*]/.test(proseOf(text, block, block.kind === "heading"));

/** A warning, if a fifth or more of a file's characters are not read as prose. A few lines are not worth one. */
export function leftOutWarnings(leftOut: number, prose: number): string[] {
  const share = leftOut / (leftOut + prose);
  if (leftOut < 200 || share < 0.2) return [];
  return [
    `${Math.round(100 * share)}% of the text was left out, as code, tables, notes or a page's furniture.`,
  ];
}

/** The same for a text that is read in place. */
export function leftOutOf(text: string, blocks: readonly Span[], from: number): string[] {
  let [leftOut, prose, reached] = [0, 0, from];
  for (const { start, end } of [...blocks, { start: text.length, end: text.length }]) {
    // Bullets, rules and the marks of headings are no loss.
    const gap = text.slice(reached, start);
    if (/\p{L}/u.test(gap)) leftOut += gap.trim().length;
    [prose, reached] = [prose + end - start, end];
  }
  return leftOutWarnings(leftOut, prose);
}

/** What lies between two lines of one block, such as `> ` or a page's number. The first line break is left. */
export function markupBetween(text: string, end: number, start: number): Markup[] {
  const gap = text.slice(end, start);
  const first = /\r\n?|\n/.exec(gap);
  return first && /\S|[\r\n]/.test(gap.slice(first.index + first[0].length))
    ? [{ start: end + first.index + first[0].length, end: start }]
    : [];
}

/** With each entity, such as `&euml;`, as its character. */
export const withEntities = (text: string): string => decodeHTMLStrict(text);

export const onOneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
