/**
 * What a heading's words say of it: `chapter` is "Chapter IV", `part` is "Book Two", `numeral` is "IV" or
 * "IV. The Mill", and `named` is "Prologue" or the like.
 */
export type HeadingSort = "chapter" | "part" | "numeral" | "named";

export interface Label {
  sort: HeadingSort;
  /** Such as "chapter iv", to know it again by. */
  key: string;
  /** Whether a book could begin with it. */
  isFirst: boolean;
  /** Whether a title follows the label. */
  isTitled: boolean;
}

export const LONGEST_HEADING = 200;

const UNITS = "one|two|three|four|five|six|seven|eight|nine";
const ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth";
const TEENS = "ten(?:th)?|eleven(?:th)?|twelve|twelfth|[a-z]{3,5}teen(?:th)?";
const TENS = `(?:twen|thir|for|fif|six|seven|eigh|nine)(?:tieth|ty(?:[- ](?:${ORDINALS}|${UNITS}))?)`;
const ROMAN = "(?=[clxvi])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})";
const NUMBER = String.raw`(?:\d{1,3}|${ROMAN}|(?:the )?(?:${TENS}|${TEENS}|${ORDINALS}|${UNITS}|last))`;
const NAMES =
  "prologue|epilogue|preface|foreword|afterword|introduction|introductory|prelude|finale|conclusion|postscript|interlude|appendix";

/** Each gives the label, what separates it from a title, and the title. */
const label = (pattern: string, flags = "i"): RegExp =>
  new RegExp(`^(${pattern})(?:( ?[.:—–] ?[-—–]* ?| ?--+ ?| - | )(.*))?$`, flags);
const PATTERNS: [HeadingSort, RegExp][] = [
  ["chapter", label(String.raw`(?:chapter|chap\.|stave|letter|canto) ${NUMBER}`)],
  ["part", label(`(?:part|book|volume|vol\\.|act|phase) ${NUMBER}`)],
  ["named", label(NAMES)],
  ["numeral", label(String.raw`\d{1,3}|${ROMAN.toUpperCase()}`, "")],
  ["numeral", new RegExp(`^(${TENS}|${TEENS}|${UNITS})$`, "i")],
];
const FIRST = /(^| )(1|i|one|first)$|^(prologue|preface|foreword|introduct|prelude)/;

const MINOR_WORD =
  /^(an?|and|as|at|but|by|for|from|in|into|is|it|its|of|on|or|the|to|up|upon|with|de|la|le|du|van|von)$/;

/** In capitals or in title case, and not a line of speech or the opening of a letter. */
export function looksLikeTitle(text: string): boolean {
  if (text.length > LONGEST_HEADING || !/^["'“‘(]?[\p{Lu}\d]/u.test(text) || !/\p{L}/u.test(text))
    return false;
  if (/[,;:]$|[,.!?]["'”’]$/.test(text)) return false;
  return text.split(" ").every((word) => !/^\p{Ll}/u.test(word) || MINOR_WORD.test(word));
}

/** Ends as a sentence does, and is not in title case. "Yes." counts, and "The Mill." does not. */
export function looksLikeSentence(text: string): boolean {
  return (
    /[.!?]["'”’]?$/.test(text.slice(-2)) &&
    /\p{Ll}/u.test(text) &&
    !(text.includes(" ") && looksLikeTitle(text))
  );
}

/** Reads a heading such as "CHAPTER IV. The Mill", given on one line. "Chapter 4 explains why." is none. */
export function labelOf(heading: string): Label | undefined {
  if (heading.length > LONGEST_HEADING || /^\p{Ll}/u.test(heading)) return undefined;
  const text = heading.replace(/^(?:\[ |[—–-] ?)(\w+)(?: \]| ?[—–-])$/, "$1");
  for (const [sort, pattern] of PATTERNS) {
    const [, name, separator, title = ""] = pattern.exec(text) ?? [];
    if (name === undefined) continue;
    const isSure = sort === "chapter" && separator !== " " && !/^\d/.test(title);
    const isSentence =
      /[.!?]$/.test(title) && /\p{Ll}/u.test(title) && (separator === " " || sort === "numeral");
    const isTitle = sort === "chapter" ? looksLikeTitle(title) : looksLikeTitle(title) && !isSentence;
    if (title !== "" && !isSure && !isTitle) continue;
    if (title !== "" && separator === " " && sort === "numeral" && /\d/.test(name)) continue;
    const key = name.toLowerCase();
    return { sort, key, isFirst: FIRST.test(key), isTitled: title !== "" };
  }
  return undefined;
}
