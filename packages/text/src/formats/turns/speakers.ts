// Whether a text that does not say so is a transcript or a play, and which of its labels are speakers.
import type { Span } from "../../span.ts";
import type { Steps } from "../../steps.ts";
import { type Draft, type DraftBlock, STEP } from "../draft.ts";
import { labelOf } from "../headings.ts";
import { endsSentence } from "../line-breaks.ts";
import { isCapitals, isField, isSmall, type Label, labelAt } from "./labels.ts";
import { SCREEN_HEADING, sceneLevel } from "./scenes.ts";
import { timeOf } from "./times.ts";

export interface Line extends Span {
  words: string;
  block: DraftBlock;
  /** It opens its block, or follows a line that is whole, so it is not the middle of a wrapped sentence. */
  isFresh: boolean;
  label?: Label;
}

/** Teams puts a picture before each name, which a converter to Markdown keeps. */
const PORTRAIT = /^!\[[^\]]*\]\([^)]*\)\s*(?=\S)/;

/** Each line of prose, with what might be its label. */
export function* linesOf({ text, blocks }: Draft): Generator<Line> {
  let isAfterTime = false;
  for (const block of blocks) {
    let isFresh = true;
    for (const { 0: line, index } of text.slice(block.start, block.end).matchAll(/[^\s>](?:[^\r\n]*\S)?/g)) {
      const words = line.replace(PORTRAIT, "");
      const mayHaveLabel: boolean =
        block.kind !== "heading" && (isFresh || words.slice(0, 100).includes(":"));
      const label: Label | undefined = mayHaveLabel ? labelAt(words) : undefined;
      if (label?.style === "alone" && isAfterTime) label.style = "stamp";
      const start = block.start + index + line.length - words.length;
      yield { start, end: start + words.length, words, block, isFresh, label };
      isAfterTime = timeOf(words) !== undefined;
      isFresh = endsSentence(words) || /[\]:]$/.test(words) || words.length < 40 || label?.style === "colon";
    }
  }
}

export interface Speakers {
  /** A screenplay's speech ends with its paragraph. A stage play has directions too, and a transcript has neither. */
  genre: "screenplay" | "play" | "transcript";
  /** Where each line starts that has a speaker's label. */
  starts: Set<number>;
}

interface Candidate extends Pick<Line, "start" | "isFresh"> {
  label: Label;
  /** The first line of what follows the label, and the end of that line's paragraph. */
  speech: string;
  end: number;
  /** The speech stands in the label's own paragraph. */
  isAttached: boolean;
  opensBlock: boolean;
}

/** In characters. Where labels are further apart, the rest of the way counts as ordinary prose. */
const LONGEST_TURN = 3000;
const PERSONAL = /\b(i(?![/.])|you|we|me|my|your|our|let['’]s|thanks?|hi|hello|yes|yeah|okay)\b|\?/i;

function tally<Key>(keys: Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Those whose style the text keeps to. One that could be a title or a sentence's start must come again. */
function believed(all: Candidate[], firstScene: number, isSaid: boolean): Candidate[] {
  const counts = tally(all.map(({ label }) => `${label.style} ${label.key}`));
  const recurs = ({ label }: Candidate): boolean => (counts.get(`${label.style} ${label.key}`) ?? 0) > 1;
  const isAllSmall = all.filter(({ label }) => isSmall(label.name)).length > 0.8 * all.length;
  const isAllCapitals = all.filter(({ label }) => isCapitals(label.name)).length > 0.7 * all.length;
  const known = new Set(all.flatMap(({ label }) => (isSmall(label.name) ? [] : label.key)));
  const begins = Math.min(firstScene, all.find(recurs)?.start ?? (isSaid ? 0 : firstScene));
  const likely = all.filter((one) => {
    const { label, isFresh, isAttached, start } = one;
    const isMarked = label.style === "colon" || label.style === "stamp";
    if (isSmall(label.name) && !(isMarked && (isAllSmall || recurs(one) || known.has(label.key))))
      return false;
    // In a text whose labels are in capitals, "Marcus:" at a line's start is part of a wrapped sentence.
    const fits = isFresh && (!isAllCapitals || isCapitals(label.name) || one.opensBlock);
    if (isMarked) return fits || recurs(one) || label.time !== undefined;
    const standsOut = isCapitals(label.name) || label.dress.length > 1;
    return (
      recurs(one) ||
      (standsOut && Number.isFinite(begins) && (isAttached || (start >= begins && !labelOf(label.name))))
    );
  });
  const fashionOf = ({ label }: Candidate): string =>
    label.style === "colon" || label.style === "stamp" ? "marked" : label.style + label.dress;
  const fashions = tally(likely.map(fashionOf));
  const most = Math.max(...fashions.values());
  const uses = (one: Candidate): number => fashions.get(fashionOf(one)) ?? 0;
  const kept = new Set(likely.filter((one) => uses(one) > most / 4));
  // A speaker with one speech is believed where it is written as many others are.
  const isLone = (one: Candidate): boolean =>
    uses(one) === most &&
    most >= 10 &&
    one.opensBlock &&
    one.isAttached &&
    one.start > begins &&
    /^\S+( \S+){0,2}$/.test(one.label.name) &&
    !isSmall(one.label.name);
  return all.filter((one) => kept.has(one) || isLone(one));
}

/** A glossary, a form and a list of fields have labels too, but nobody talks in them, or takes a second turn. */
function isConversation(turns: Candidate[], hasScenes: boolean, paragraphs: number): boolean {
  const names = tally(turns.map(({ label }) => label.key));
  const share = (test: (one: Candidate) => unknown): number => turns.filter(test).length / turns.length;
  const personal = share(({ speech }) => PERSONAL.test(speech));
  const sentences = share(({ speech }) => endsSentence(speech) || speech.length > 40);
  const isMarked = share(({ label }) => label.style === "colon" || label.style === "stamp") > 0.5;
  if (hasScenes) return true;
  // A heading over a list.
  if (share(({ speech }) => /^[-*•] /.test(speech)) > 0.3) return false;
  if (turns.length === 1 && turns[0].label.style !== "colon") return false;
  if (share(({ label }) => label.time || label.style === "stamp") > 0.5)
    return personal > 0 || sentences > 0.5;
  if (share(({ label }) => (names.get(label.key) ?? 0) > 1) >= 0.5 && (names.size > 1 || isMarked))
    return (
      personal >= 0.2 ||
      (sentences > 0.7 && isMarked && names.size > 1 && (turns.length < 8 || personal >= 0.1))
    );
  if (!isMarked || personal < 0.5 || sentences < 0.5) return false;
  return names.size > 1 || (paragraphs === 1 && /^\p{Lu}\S+ \p{Lu}/u.test(turns[0].label.name));
}

/** Nothing for ordinary prose, even with a scene or a chat inside it. `isSaid` is the user's word that it has turns. */
export function* findSpeakers(draft: Draft, isSaid: boolean): Steps<Speakers | undefined> {
  const all: Candidate[] = [];
  let [count, characters, paragraphs, quoted] = [0, 0, 0, 0];
  let [firstScene, isScreenplay] = [Number.POSITIVE_INFINITY, false];
  let waiting: { candidate: Candidate; block: DraftBlock } | undefined;
  for (const { start, words, block, isFresh, label } of linesOf(draft)) {
    if (++count % STEP === 0) yield;
    if (waiting && !timeOf(words)) {
      const isAttached = waiting.block === block;
      Object.assign(waiting.candidate, {
        speech: block.kind === "item" && !isAttached ? `- ${words}` : words,
        end: block.end,
        isAttached,
      });
      // A list of names has no speeches.
      if (label?.style !== "alone" || waiting.candidate.label.style !== "alone" || endsSentence(words))
        all.push(waiting.candidate);
      waiting = undefined;
    }
    if (isFresh && sceneLevel(words)) {
      firstScene = Math.min(firstScene, start);
      isScreenplay ||= SCREEN_HEADING.test(words);
    } else if (label) {
      const candidate = {
        start,
        isFresh,
        label,
        speech: words.slice(label.length),
        end: block.end,
        isAttached: true,
        opensBlock: start === block.start,
      };
      if (candidate.speech === "") waiting = { candidate, block };
      else all.push(candidate);
    } else if (start === block.start && /^["“‘']/.test(words)) quoted++;
    // A transcript may start with a date and a list of those present.
    if (block.kind === "heading" || (count <= 20 && isField(words))) continue;
    characters += words.length;
    if (start === block.start) paragraphs++;
  }

  const turns = believed(all, firstScene, isSaid);
  if (turns.length === 0) return undefined;
  const hasScenes = Number.isFinite(firstScene);
  const spoken = turns.reduce(
    (sum, { start, end }, i) => sum + Math.min(LONGEST_TURN, (turns[i + 1]?.start ?? end) - start),
    0,
  );
  const isSure = hasScenes || turns.some(({ label }) => label.style === "colon" || label.style === "stamp");
  const fills = isScreenplay || (spoken > characters / 2 && turns.length >= paragraphs / (isSure ? 6 : 3));
  const isTold = quoted > turns.length / 2;
  if (!isSaid && !(fills && !isTold && isConversation(turns, hasScenes, paragraphs))) return undefined;

  const hasStops =
    turns.filter(
      ({ label, speech }) => label.style === "stop" || /^\W*\[\p{Lu}.*\.\W*\]/u.test(speech.slice(0, 200)),
    ).length >
    turns.length / 4;
  const genre = isScreenplay ? "screenplay" : hasScenes || hasStops ? "play" : "transcript";
  return { genre, starts: new Set(turns.map(({ start }) => start)) };
}
