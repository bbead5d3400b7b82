import type { Token } from "../document.ts";

const PENN_SPELLINGS = new Map([
  ["(", "-LRB-"],
  [")", "-RRB-"],
  ["[", "-LSB-"],
  ["]", "-RSB-"],
  ["{", "-LCB-"],
  ["}", "-RCB-"],
  ["–", "--"],
  ["…", "..."],
]);

/** A form as the Penn Treebank spells it. Quotation marks are spelt later, once their side is known. */
export function pennSpelling(form: string): string {
  if (/^\.[. ]+$/.test(form)) return "...";
  if (/^(-{2,}|[—―]+)$/.test(form)) return "--";
  if (/^_{3,}$/.test(form)) return "___";
  return PENN_SPELLINGS.get(form) ?? form.replace(/’|^‘(?=.)/g, "'");
}

/** "ﬁ" and the like, as a PDF has them, become their letters. */
export const withoutLigatures = (text: string): string =>
  text.replace(/[ﬀ-ﬆ]/g, (one) => one.normalize("NFKC"));

/** A token's `penn` in lower case, or nothing where a passage has no such token. */
export const lower = (token: Token | undefined): string => token?.penn.toLowerCase() ?? "";

export const isWord = (token: Token | undefined): boolean =>
  token !== undefined && /[\p{L}\p{N}_]/u.test(token.penn) && !/^-[LR][RSC]B-$/i.test(token.penn);
export const isCapitalised = (token: Token | undefined): boolean => /^\p{Lu}/u.test(token?.form ?? "");
export const isLowerCase = (token: Token | undefined): boolean => /^\p{Ll}\P{Lu}*$/u.test(token?.form ?? "");

/** A full stop, a question mark or an exclamation mark. */
export const isTerminal = (token: Token | undefined): boolean => /^(\.|[?!。？！]+)$/.test(token?.penn ?? "");
/** Punctuation that speech may end with. */
export const isPause = (token: Token | undefined): boolean =>
  isTerminal(token) || /^([,;:]|--?|\.\.\.)$/.test(token?.penn ?? "");

export const isOpeningBracket = (token: Token | undefined): boolean => /^-L[RSC]B-$/i.test(token?.penn ?? "");
export const isClosingBracket = (token: Token | undefined): boolean => /^-R[RSC]B-$/i.test(token?.penn ?? "");
