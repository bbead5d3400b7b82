import type { Trouble } from "../../book.ts";

const NOT_DOWNLOADED = "The page could not download its models. Check your connection, and try again.";

const OWN_WORDS = new Map([
  ["MODEL_NOT_FOUND", NOT_DOWNLOADED],
  ["MODEL_DAMAGED", "A model arrived damaged or cut short. Check your connection, and try again."],
  [
    "FILE_UNDECODABLE",
    "Some of its characters are in another encoding than the rest. Save it again as UTF-8.",
  ],
  ["FILE_NOT_TEXT", "This file is not text. Save it as UTF-8 text, DOCX, PDF, HTML or EPUB."],
  ["unloaded", NOT_DOWNLOADED],
  [
    "stalled",
    "Nothing has happened for half a minute, so a download has probably stalled. Check your connection, and try again.",
  ],
  [
    "crashed",
    "The analysis stopped unexpectedly, perhaps for lack of memory. Your text is safe. Close other tabs, and try again.",
  ],
]);

/** A fault in a reader's words: sentences, with no code and no advice for programmers. */
export function explain({ code, cause, remedy = "" }: Trouble): string {
  const sentence = cause
    .trim()
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/\.?$/, ".");
  return OWN_WORDS.get(code) ?? `${sentence} ${remedy}`.replaceAll("`", "").trim();
}
