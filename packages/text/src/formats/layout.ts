import type { Span } from "../span.ts";

/** From its heading to the end of its prose. */
export interface Chapter extends Span {
  title: string;
}

/** A run of prose that no sentence crosses. It has no white space at either end. */
export interface Block extends Span {
  kind: "paragraph" | "heading" | "item";
}

/** What a file's format says of its text, before any word of it is read. All spans count characters. */
export interface Layout {
  /** What all offsets index: plain text and Markdown as they were given, HTML and EPUB as plain text. */
  text: string;
  /** In order. A title page, for one, is in no chapter. */
  chapters: Chapter[];
  /** The prose, in order. Whatever lies between blocks, such as code or a licence, is not prose. */
  blocks: Block[];
  /** What lies inside blocks but is not prose, such as emphasis marks and link targets. Sorted, never overlapping. */
  markup: Span[];
}
