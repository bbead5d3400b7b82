import { joinIds } from "../../packed.ts";
import type { Anaphoric } from "../encode.ts";
import type { RankerInput, Sequence } from "./network.ts";

/** The tag that stands for the anaphoric sentence. */
const SENTENCE_TAG = "S";

export interface Ids<Symbol> {
  word(symbol: Symbol): number;
  tag(symbol: Symbol): number;
}

const HEADER = 6;

/** A header, the anaphoric sentence and the context as one run of words, then each candidate's span and tag. */
export function toRecord(anaphoric: Anaphoric, ids: Ids<string>): Int32Array {
  const { tokens, anaphor, context, candidates } = anaphoric;
  const words = [tokens, ...context].flat().map((token) => ids.word(token.toLowerCase()));
  const starts = [tokens.length];
  for (const sentence of context) starts.push(starts[starts.length - 1] + sentence.length);
  return joinIds([
    [anaphor.start, anaphor.end, anaphor.head, tokens.length, words.length, ids.tag(SENTENCE_TAG)],
    words,
    ...candidates.map((candidate) => [
      starts[candidate.sentence] + candidate.start,
      starts[candidate.sentence] + candidate.end,
      ids.tag(candidate.tag),
    ]),
  ]);
}

/** `place` is the input's position in its batch, which keeps its dropout masks apart from the others'. */
export function fromRecord(record: Int32Array, place: number, ids?: Ids<number>): RankerInput {
  const [start, end, head, length, total, sentenceTag] = record;
  const stored = record.subarray(HEADER, HEADER + total);
  const words = ids ? stored.map(ids.word) : stored;
  let key = place << 16;
  const sequence = (from: number, to: number, tag: number): Sequence => ({
    words: words.subarray(from, to),
    tag: ids ? ids.tag(tag) : tag,
    key: key++,
  });
  const candidates: Sequence[] = [];
  for (let at = HEADER + total; at < record.length; at += 3) {
    candidates.push(sequence(record[at], record[at + 1], record[at + 2]));
  }
  return {
    sentence: sequence(0, length, sentenceTag),
    head: words[head],
    context: words.subarray(Math.max(start - 1, 0), Math.min(end + 1, length)),
    candidates,
  };
}
