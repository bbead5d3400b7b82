import type { Span } from "@referent/text";

const WORD = String.raw`[\p{L}\p{N}\p{M}]`;
const TOKEN = new RegExp(
  [
    String.raw`-[LR][RSC]B-|\x60\x60|''|--+|\.{3}`,
    String.raw`(?:\p{L}\.){2,}|\p{Lu}\.(?= \p{Lu})|(?:Mrs?|Ms|Dr|St|Jr|Sr|Inc|Corp|Co|Gov|Sen|Rep|Gen|Prof|vs)\.`,
    String.raw`\d+(?:[.,:]\d+)+`,
    `${WORD}+?(?=n['’]t(?!${WORD}))|n['’]t(?!${WORD})`,
    `['’](?:s|re|ve|ll|d|m)(?!${WORD})`,
    `${WORD}+(?:(?:[-&/]|['’](?!(?:s|re|ve|ll|d|m)(?!${WORD})))${WORD}+)*`,
    String.raw`\S`,
  ].join("|"),
  "gu",
);

/** Splits newspaper text as the Penn Treebank does, and so as CSN is split. Tokenised text stays as it is. */
export function tokeniseNews(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** The sentence around `span`, with the quotation marks and brackets that close it. */
export function sentenceAround(tokens: readonly string[], span: Span): Span {
  // A straight quotation mark closes only if an odd number came before it.
  let inQuote = false;
  const closes = tokens.map((token) => {
    if (token !== '"') return /^(''|[”’')]|-RRB-)$/.test(token);
    inQuote = !inQuote;
    return !inQuote;
  });
  const ends = tokens.flatMap((token, i) => {
    if (!/^[.?!]$/.test(token)) return [];
    let end = i + 1;
    while (closes[end]) end++;
    return [end];
  });
  return {
    start: ends.findLast((end) => end <= span.start) ?? 0,
    end: ends.find((end) => end >= span.end) ?? tokens.length,
  };
}
