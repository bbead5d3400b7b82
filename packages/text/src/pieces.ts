import { type Document, pennTokensOf } from "./document.ts";
import type { Span } from "./span.ts";

/** Where to cut, best first: after a sentence's end, a clause's or a phrase's, or before a conjunction. */
const CUTS: ((before: string, after: string) => boolean)[] = [
  (before) => /^[.?!;]+$/.test(before),
  (before, after) => /^(:|--)$/.test(before) || (before === "," && /^(and|but|or|so)$/i.test(after)),
  (before) => before === ",",
  (_, after) => /^(and|but|or)$/i.test(after),
];

/** Pieces of at most `limit` tokens that make up the sentence. An empty sentence has none. */
export function cutIntoPieces(tokens: string[], limit: number): string[][] {
  function endOfPiece(start: number): number {
    if (tokens.length - start <= limit) return tokens.length;
    for (const isCut of CUTS) {
      for (let end = start + limit; end > start + limit / 4; end--)
        if (isCut(tokens[end - 1], tokens[end])) return end;
    }
    return start + limit;
  }
  const pieces: string[][] = [];
  for (let start = 0; start < tokens.length; start += pieces[pieces.length - 1].length)
    pieces.push(tokens.slice(start, endOfPiece(start)));
  return pieces;
}

/** A sentence of over `limit` tokens, cut at its strongest pauses into several. No token is lost. */
export function inPieces(document: Pick<Document, "tokens">, sentence: Span, limit: number): Span[] {
  if (sentence.end - sentence.start <= limit) return [sentence];
  let end = sentence.start;
  return cutIntoPieces(pennTokensOf(document, sentence), limit).map(({ length }) => {
    end += length;
    return { start: end - length, end };
  });
}
