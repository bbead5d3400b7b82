import { memoize } from "@referent/common";
import type { Span } from "@referent/text";

const BRACKETS = new Map(Object.entries({ lrb: "(", rrb: ")", lsb: "[", rsb: "]", lcb: "{", rcb: "}" }));

/** Undoes the Penn Treebank's escapes: `-LRB-`, `\/` and `\*`. */
export function unescapeToken(token: string): string {
  return token
    .replace(/-([lr][rsc]b)-/gi, (_, name: string) => BRACKETS.get(name.toLowerCase()) ?? name)
    .replace(/\\([/*])/g, "$1");
}

/** A token as the ranker reads it: lower case, with one spelling for each bracket and quotation mark. */
export const normaliseToken = memoize((token) =>
  unescapeToken(token)
    .toLowerCase()
    .replace(/``|''|[“”]/g, '"')
    .replace(/[`‘’]/g, "'"),
);

/** Only the letters and digits, which is what survives any tokeniser. Empty for punctuation. */
export const letters = memoize((token) =>
  unescapeToken(token)
    .replace(/&(amp|quot|apos|lt|gt);/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, ""),
);

export function withoutPunctuation(tokens: readonly string[]): string[] {
  return tokens.map(letters).filter((word) => word !== "");
}

/**
 * Whether two runs of words are the same, or one is the other with a word added.
 * Swapping a word counts as two changes: otherwise every word would match a one-word antecedent.
 */
export function withinOneWord(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  const extra = longer.length - shorter.length;
  if (shorter.length === 0 || extra > 1) return false;
  const differsAt = shorter.findIndex((word, i) => word !== longer[i]);
  if (differsAt < 0) return true;
  return extra === 1 && shorter.every((word, i) => i < differsAt || word === longer[i + 1]);
}

const PRONOUNS = new Set(
  "this that it its itself these those they them which what so such then there therefore".split(" "),
);

export function anaphorType(head: string): "nominal" | "pronominal" {
  return PRONOUNS.has(letters(head)) ? "pronominal" : "nominal";
}

/** Every place where `phrase` stands in `tokens`. Punctuation is ignored if that is the only way to find it. */
export function findPhrase(tokens: readonly string[], phrase: readonly string[]): Span[] {
  const search = (key: (token: string) => string): Span[] => {
    const wanted = phrase.map(key).filter((word) => word !== "");
    const words = tokens
      .map((token, position) => ({ word: key(token), position }))
      .filter(({ word }) => word !== "");
    if (wanted.length === 0) return [];
    return words.flatMap(({ position }, i) =>
      wanted.every((word, j) => words[i + j]?.word === word)
        ? [{ start: position, end: words[i + wanted.length - 1].position + 1 }]
        : [],
    );
  };
  const exact = search(normaliseToken);
  return exact.length > 0 ? exact : search(letters);
}
