import type { Trouble } from "../../book.ts";

const NOT_DOWNLOADED = "The page could not download its models. Check your connection, and try again.";

const OWN_WORDS = new Map([
  ["MODEL_NOT_FOUND", NOT_DOWNLOADED],
  ["MODEL_DAMAGED", "A model arrived damaged or cut short. Check your connection, and try again."],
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
