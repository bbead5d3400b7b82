import { memoize } from "@referent/common";

/** A quotation mark. A straight one does not show which way it faces, and `'` may be an apostrophe. */
export interface Mark {
  kind: "double" | "single";
  faces: "open" | "close" | "either";
}

/** What a token's spelling alone says of it. */
export interface Word {
  /** In lower case, with Penn's spelling of brackets, dashes and apostrophes. */
  form: string;
  shape: "lower" | "title" | "upper" | "number" | "punctuation" | "other";
  mark: Mark | undefined;
  /** A full stop, question mark or exclamation mark. */
  terminal: boolean;
}

const marks = (spellings: string, mark: Mark): [string, Mark][] =>
  spellings.split(" ").map((spelling) => [spelling, mark]);

const MARKS = new Map([
  ...marks("`` “ „ «", { kind: "double", faces: "open" }),
  ...marks("'' ” »", { kind: "double", faces: "close" }),
  ...marks('"', { kind: "double", faces: "either" }),
  ...marks("` ‘", { kind: "single", faces: "open" }),
  ...marks("’", { kind: "single", faces: "close" }),
  ...marks("'", { kind: "single", faces: "either" }),
]);

const PENN_SPELLINGS = new Map([
  ["(", "-LRB-"],
  [")", "-RRB-"],
  ["[", "-LSB-"],
  ["]", "-RSB-"],
  ["{", "-LCB-"],
  ["}", "-RCB-"],
  ["—", "--"],
  ["–", "--"],
  ["―", "--"],
  ["…", "..."],
]);

export function pennSpelling(token: string): string {
  return PENN_SPELLINGS.get(token) ?? token.replaceAll("’", "'");
}

function shapeOf(token: string): Word["shape"] {
  if (/^-[lr][rsc]b-$/i.test(token)) return "punctuation";
  if (/\p{N}/u.test(token)) return "number";
  if (/^\p{Lu}/u.test(token)) return token.length > 1 && !/\p{Ll}/u.test(token) ? "upper" : "title";
  if (/^\p{Ll}/u.test(token)) return "lower";
  return /[\p{L}_]/u.test(token) ? "other" : "punctuation";
}

export const wordOf: (token: string) => Word = memoize((token) => ({
  form: pennSpelling(token).toLowerCase(),
  shape: shapeOf(token),
  mark: MARKS.get(token),
  terminal: /^(\.|[?!。？！]+)$/.test(token),
}));

export const isCapitalised = ({ shape }: Word): boolean => shape === "title" || shape === "upper";

/**
 * Whether letter case means anything here. It does not in text that is all capitals, or that has far fewer
 * capitals than sentences: lower-casing by ASCII leaves the odd É behind.
 */
export function isCased(words: readonly Word[]): boolean {
  let [small, capitals, sentences] = [0, 0, 0];
  for (const { shape, terminal } of words) {
    if (shape === "lower") small++;
    else if (shape === "title") capitals++;
    else if (terminal) sentences++;
  }
  return small > 0 && 2 * capitals > sentences;
}
