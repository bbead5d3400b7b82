import { cleanTextOf, type Document, type Span } from "@referent/text";

export type Tagged = Document & { tags: { pos: string[] } };

/** Words to put in place of some tokens. */
export interface Replacement extends Span {
  replacement: string;
  score: number;
}

/** A run of tokens as it is written in the middle of a sentence. */
export function midSentence(document: Tagged, run: Span): string {
  const text = cleanTextOf(document, run);
  const isProper = document.tags.pos[run.start].startsWith("NNP") || /^(I\b|\p{Lu}\p{L}*\p{Lu})/u.test(text);
  return isProper ? text : text.replace(/^\p{Lu}/u, (letter) => letter.toLowerCase());
}

/** With a capital, if the word that it replaces has one. */
export function casedLike(word: string, replacement: string): string {
  if (/^\p{Lu}{2,}$/u.test(word)) return replacement.toUpperCase();
  // Names such as "eBay" keep their spelling.
  if (!/^\p{Lu}/u.test(word) || /^\p{Ll}+\p{Lu}/u.test(replacement)) return replacement;
  return replacement.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}
