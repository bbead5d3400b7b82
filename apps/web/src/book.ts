import type { Corrections } from "referent";
import type { Reviewed } from "referent/review";

/** A text with all that an offline page needs to show it and correct it. */
export interface Book {
  name: string;
  text: string;
  answers: Reviewed;
  /** Those that the answers were given under. */
  corrections: Corrections;
  /** What its reviewer saved. */
  saved: Uint8Array;
}

/** A book as it lies in its page. Its large parts are in gzip and base 64, and `id` names its notes. */
export type EmbeddedBook = Omit<Book, "answers" | "saved"> & Record<"id" | "answers" | "saved", string>;
