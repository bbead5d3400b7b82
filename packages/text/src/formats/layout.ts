/** A stretch of `Layout.text`, in UTF-16 units. `end` is one past the last. */
export interface Range {
  start: number;
  end: number;
}

/** From its heading up to the next chapter, or to the end of the prose. */
export interface Chapter extends Range {
  title: string;
}

/** A run of prose that no sentence crosses. It has no white space at either end. */
export interface Block extends Range {
  kind: "paragraph" | "heading" | "item";
}

/** What a file's format says of its text, before any word of it is read. */
export interface Layout {
  /** What all offsets index: plain text and Markdown as they were given, HTML and EPUB as plain text. */
  text: string;
  /** In order. Prose before the first heading is in no chapter. */
  chapters: Chapter[];
  /** The prose, in order. Whatever lies between blocks, such as code or a licence, is not prose. */
  blocks: Block[];
  /** What lies inside blocks but is not prose, such as emphasis marks and link targets. Sorted, never overlapping. */
  markup: Range[];
}

/** Work that yields whenever it could pause, so that a caller can keep its event loop running. */
export type Steps<Result> = Generator<void, Result, void>;
