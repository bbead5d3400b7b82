import type { Span } from "./span.ts";

/** A word or a punctuation mark. `start` and `end` count characters of the text. */
export interface Token extends Span {
  /** As written, but cleaned: accents composed, and no markup, soft hyphen or line break inside. */
  form: string;
  /** The form in the Penn Treebank's spelling: `-LRB-`, `--`, and quotation marks that show their side. */
  penn: string;
  /** Whether space or the start of a paragraph comes before it, once markup is left out. */
  spaceBefore: boolean;
}

/** `start` and `end` count characters of the text. */
export interface Chapter extends Span {
  title: string;
  /** The chapter's tokens. */
  tokens: Span;
}

/** `start` and `end` count tokens. */
export interface Paragraph extends Span {
  kind: "paragraph" | "heading" | "item";
}

/** In seconds. */
export interface Time {
  start: number;
  end: number;
}

/** What a transcript, subtitles or a play say of a speech. */
export interface Turn {
  /** The speaker's name as the file gives it, without a time or a note such as "(V.O.)". */
  label?: string;
  time?: Time;
}

/**
 * An outermost quote with its marks, or a turn without its label. It may run over several paragraphs. `start` and
 * `end` count tokens.
 */
export interface Quote extends Span, Turn {
  /** False for what looks like a nickname, a title or a scare quote. */
  speech: boolean;
}

/** A text and its structure, as plain data. Every list is in order, and its members do not overlap. */
export interface Document {
  text: string;
  /** The prose alone: code, markup and licences have no tokens. */
  tokens: Token[];
  /** Runs of tokens. Each token is in one sentence, and each sentence is in one paragraph. */
  sentences: Span[];
  paragraphs: Paragraph[];
  chapters: Chapter[];
  quotes: Quote[];
}

export function tokensOf({ tokens }: Pick<Document, "tokens">, { start, end }: Span): Token[] {
  return tokens.slice(start, end);
}

/** A run of tokens as the tagger, parser, ranker and readers were trained to read it. */
export function pennTokensOf(document: Pick<Document, "tokens">, run: Span): string[] {
  return tokensOf(document, run).map(({ penn }) => penn);
}

/** The characters that a run of tokens covers. */
export function offsetsOf({ tokens }: Pick<Document, "tokens">, { start, end }: Span): Span {
  return { start: tokens[start].start, end: tokens[end - 1].end };
}

/** A run of tokens on one line and without markup, as a name is shown. */
export function cleanTextOf(document: Pick<Document, "tokens">, run: Span): string {
  return tokensOf(document, run)
    .map(({ form, spaceBefore }, i) => (i > 0 && spaceBefore ? ` ${form}` : form))
    .join("");
}

/** Whether a line ends between the token at `position` and the one before it. */
export function startsLine({ text, tokens }: Pick<Document, "text" | "tokens">, position: number): boolean {
  return position === 0 || /[\r\n]/.test(text.slice(tokens[position - 1].end, tokens[position].start));
}
