import { cutIntoPieces } from "@referent/text";

/** Bounds the memory of one pass. */
const PASS_TOKENS = 1024;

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
