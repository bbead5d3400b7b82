// How much a line sounds like each character, going by the words of the lines that a tag gives them.
import { type Story, wordAt } from "@referent/cast";
import { flatMapInSteps, type Steps } from "@referent/text";
import { interner } from "../vocabulary.ts";

/** Words are numbered, since each is looked up for every character in view. */
interface Counts {
  words: Map<number, number>;
  total: number;
}

interface Speech {
  lines: Counts[];
  everybody: Counts;
}

/** For each of some characters, log(P(words | character) / P(words)), or undefined if no line is known as theirs. */
export type Likeness = (line: number, characters: number[]) => (number | undefined)[];

/** A character's counts are smoothed with this many words of everybody's speech. */
const SMOOTHING = 800;
/** In tokens: how much of a long line is read. */
const MOST_READ = 150;

const noCounts = (): Counts => ({ words: new Map(), total: 0 });

function add(counts: Counts, word: number, times: number): void {
  counts.words.set(word, (counts.words.get(word) ?? 0) + times);
  counts.total += times;
}

/** A story's words are counted once, however often its cast is corrected. */
const counted = new WeakMap<Story, Speech>();

function* countSpeech({ document, lines }: Story): Steps<Speech> {
  const [{ intern }, everybody] = [interner(), noCounts()];
  const counts = yield* flatMapInSteps(lines, ({ start, end }) => {
    const own = noCounts();
    for (let token = start; token < Math.min(end, start + MOST_READ); token++) {
      const word = wordAt(document, token);
      if (/^\p{L}/u.test(word)) for (const one of [own, everybody]) add(one, intern(word), 1);
    }
    return [own];
  });
  return { lines: counts, everybody };
}

/** `tagged` holds the character whom each line's tag names. */
export function* learnVoices(story: Story, tagged: (number | undefined)[]): Steps<Likeness> {
  const speech = counted.get(story) ?? (yield* countSpeech(story));
  counted.set(story, speech);
  const { lines, everybody } = speech;
  const turnOwners = new Map<number, number | undefined>();
  for (const [line, { turn }] of story.lines.entries())
    turnOwners.set(turn, turnOwners.get(turn) ?? tagged[line]);
  const ownerOf = (line: number): number | undefined => turnOwners.get(story.lines[line].turn);
  const voices = new Map<number | undefined, Counts>();
  yield* flatMapInSteps(lines.entries(), ([line, { words }]) => {
    const voice = voices.get(ownerOf(line)) ?? noCounts();
    voices.set(ownerOf(line), voice);
    for (const [word, times] of words) add(voice, word, times);
    return [];
  });

  return (line, characters) => {
    const [words, times] = [[...lines[line].words.keys()], [...lines[line].words.values()]];
    const elsewhere = words.map((word, i) => (everybody.words.get(word) ?? 0) - times[i]);
    return characters.map((character) => {
      const voice = voices.get(character);
      // A line is no evidence of itself.
      const self = Number(ownerOf(line) === character);
      const total = (voice?.total ?? 0) - self * lines[line].total;
      if (!voice || total === 0) return undefined;
      let product = 1;
      for (let i = 0; i < words.length; i++) {
        const heard = (voice.words.get(words[i]) ?? 0) - self * times[i];
        if (elsewhere[i] > 0)
          product *= (SMOOTHING + (heard * everybody.total) / elsewhere[i]) / (SMOOTHING + total);
      }
      return Math.log(product);
    });
  };
}
