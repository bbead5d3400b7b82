import { type Random, seeded } from "@referent/common";
import { BLANK } from "./example.ts";
import type { Miner } from "./mine.ts";
import type { MinedQuestion } from "./question.ts";
import { isPunctuation, isStopWord } from "./stop-words.ts";

export interface BlankMining {
  /** The share of ordinary words to try as blanks. */
  rate: number;
  /** The share to keep of the blanks whose passage does not hold the answer. In running text, most do not. */
  absentRate: number;
  /** Blank only the last word of a sentence, and end the passage before it. */
  last: boolean;
  seed: number;
}

export const BLANK_MINING: BlankMining = { rate: 0.05, absentRate: 0.25, last: false, seed: 1 };

/** People blank a name more often than other words, and seldom "the". */
const WEIGHTS = { name: 2, word: 1, "stop word": 0.15 };
const LAST_WORD_WEIGHT = 2;
/** How many sentences come before and after the blank's own. One of each list is drawn. */
const BEFORE = [0, 1, 1, 2, 2, 3, 4, 6, 10, 20];
const AFTER = [0, 0, 0, 0, 0, 1, 2];
/** A passage twice as long is kept half as often, since most that people write are short. */
const SHORT_PASSAGE = 50;
const SHORTEST_PASSAGE = 4;

function sortOf(sentence: string[], at: number): keyof typeof WEIGHTS {
  if (isStopWord(sentence[at].toLowerCase())) return "stop word";
  return at > 0 && /^\p{Lu}/u.test(sentence[at]) ? "name" : "word";
}

const drawn = (counts: number[], random: Random): number => counts[Math.floor(random.next() * counts.length)];

function passageAt(
  sentences: string[][],
  [index, at]: [number, number],
  last: boolean,
  random: Random,
): Pick<MinedQuestion, "tokens" | "blank"> {
  const earlier = sentences.slice(Math.max(0, index - drawn(BEFORE, random)), index).flat();
  const before = earlier.concat(sentences[index].slice(0, at));
  if (last) return { tokens: before, blank: null };
  const later = sentences.slice(index + 1, index + 1 + drawn(AFTER, random)).flat();
  return { tokens: before.concat(BLANK, sentences[index].slice(at + 1), later), blank: before.length };
}

/** Everyday questions: any word of a short passage, whether or not the rest of the passage holds it. */
export function blankMiner({ rate, absentRate, last, seed }: BlankMining): Miner {
  return function* ({ document, sentences, carried, offset }) {
    const random = seeded(seed, "blanks", document, offset);
    for (let index = carried; index < sentences.length; index++) {
      const sentence = sentences[index];
      const lastWord = sentence.findLastIndex((token) => !isPunctuation(token));
      for (let at = last ? Math.max(lastWord, 0) : 0; at <= lastWord; at++) {
        const answer = sentence[at];
        if (isPunctuation(answer) || /^(n't|'\w+)$/i.test(answer)) continue;
        const sort = sortOf(sentence, at);
        if (random.next() >= rate * WEIGHTS[sort] * (at === lastWord ? LAST_WORD_WEIGHT : 1)) continue;
        const passage = passageAt(sentences, [index, at], last, random);
        const { length } = passage.tokens;
        if (length < SHORTEST_PASSAGE || random.next() * length > SHORT_PASSAGE) continue;
        const word = answer.toLowerCase();
        if (!passage.tokens.some((token) => token.toLowerCase() === word) && random.next() >= absentRate)
          continue;
        // The ending lets these be joined with another miner's questions from the same books.
        yield { id: `${document}:${offset + index + 1}:${at + 1}:blank`, document, sort, ...passage, answer };
      }
    }
  };
}
