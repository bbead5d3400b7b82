/** Bounds the memory of one pass. */
const PASS_TOKENS = 1024;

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

/** For each sentence, the result of each of its pieces. `pass` is given a few pieces of like length at a time. */
export function inPasses<T>(sentences: string[][], limit: number, pass: (pieces: string[][]) => T[]): T[][] {
  const results: T[][] = sentences.map(() => []);
  const queue = sentences
    .flatMap((sentence, s) => cutIntoPieces(sentence, limit).map((tokens, place) => ({ tokens, s, place })))
    .sort((a, b) => a.tokens.length - b.tokens.length);
  for (let start = 0, end = 0; start < queue.length; start = end) {
    for (let size = 0; end < queue.length && size < PASS_TOKENS; end++) size += queue[end].tokens.length;
    const some = queue.slice(start, end);
    for (const [i, result] of pass(some.map(({ tokens }) => tokens)).entries())
      results[some[i].s][some[i].place] = result;
  }
  return results;
}
