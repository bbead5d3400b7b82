import type { Turn } from "../document.ts";
import type { Span } from "../span.ts";
import type { Format } from "./format.ts";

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
  /** What all offsets index: the plain text that is made of HTML, EPUB, DOCX and PDF, and any other as it was given. */
  text: string;
  /** In order. A title page, for one, is in no chapter. */
  chapters: Chapter[];
  /** The prose, in order. Whatever lies between blocks, such as code or a licence, is not prose. */
  blocks: Block[];
  /** What lies inside blocks but is not prose, such as emphasis marks and link targets. Sorted, never overlapping. */
  markup: Span[];
  /** The turns of a transcript, subtitles or a play, in order. Each covers one or more whole blocks. */
  turns?: (Span & Turn)[];
  /** What a user should know, such as that much of the file was left out. */
  warnings?: string[];
}

export interface LayoutOptions {
  /** By default `text` for a string. Bytes are told by their content, or else by the extension of `file`. */
  format?: Format;
  /** Of bytes. It overrules what they declare. */
  encoding?: string;
  /** False reads a text that looks like a transcript or a play as ordinary prose. */
  turns?: boolean;
  /** Names the input in errors. */
  file?: string;
}
