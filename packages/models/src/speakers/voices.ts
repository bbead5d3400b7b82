// How much a line sounds like each character, going by the words of the lines that a tag gives them.
import { type TaggedDocument, wordAt } from "@referent/cast";
import type { Span, Steps } from "@referent/text";

interface Line extends Span {
  turn: number;
  tagged?: { character?: number };
}

interface Counts {
  words: Map<string, number>;
  total: number;
}

/** For each of some characters, log(P(words | character) / P(words)), or undefined if no line is known as theirs. */
export type Likeness = (line: Line, characters: number[]) => (number | undefined)[];

/** A character's counts are smoothed with this many words of everybody's speech. */
const SMOOTHING = 800;
/** In tokens: how much of a long line is read. */
const MOST_READ = 150;

function count(counts: Counts, words: string[]): Counts {
  for (const word of words) counts.words.set(word, (counts.words.get(word) ?? 0) + 1);
  counts.total += words.length;
  return counts;
}

const noCounts = (): Counts => ({ words: new Map(), total: 0 });

export function* learnVoices(document: TaggedDocument, lines: Line[]): Steps<Likeness> {
  const wordsOf = ({ start, end }: Line): string[] =>
    Array.from({ length: Math.min(MOST_READ, end - start) }, (_, i) => wordAt(document, start + i)).filter(
      (word) => /^\p{L}/u.test(word),
    );
  const turnOwners = new Map<number, number>();
  for (const { turn, tagged } of lines)
    if (tagged?.character !== undefined && !turnOwners.has(turn)) turnOwners.set(turn, tagged.character);
  const everybody = noCounts();
  const voices = new Map<number, Counts>();
  for (const [i, line] of lines.entries()) {
    if (i % 200 === 0) yield;
    const [words, owner] = [wordsOf(line), turnOwners.get(line.turn)];
    count(everybody, words);
    if (owner !== undefined) voices.set(owner, count(voices.get(owner) ?? noCounts(), words));
  }

  return (line, characters) => {
    const own = count(noCounts(), wordsOf(line));
    return characters.map((character) => {
      const voice = voices.get(character);
      // A line is no evidence of itself.
      const self = Number(turnOwners.get(line.turn) === character);
      const total = (voice?.total ?? 0) - self * own.total;
      if (!voice || total === 0) return undefined;
      let sum = 0;
      for (const [word, times] of own.words) {
        const elsewhere = (everybody.words.get(word) ?? 0) - times;
        const heard = (voice.words.get(word) ?? 0) - self * times;
        if (elsewhere > 0)
          sum += Math.log((SMOOTHING + (heard * everybody.total) / elsewhere) / (SMOOTHING + total));
      }
      return sum;
    });
  };
}
