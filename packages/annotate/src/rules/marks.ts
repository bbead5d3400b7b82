import type { Mark, Word } from "./word.ts";
import { ELISIONS, SPEECH_VERBS } from "./word-lists.ts";

/** A quotation mark in a passage, once it is known which way it faces. */
export interface PlacedMark {
  position: number;
  kind: Mark["kind"];
  opens: boolean;
}

/** "said Ann" and "the old man asked" have their verb within this many words. */
const SPEECH_TAG_REACH = 4;

export function startsSpeechTag(words: readonly Word[], start: number): boolean {
  for (let i = start; i < Math.min(start + SPEECH_TAG_REACH, words.length); i++) {
    if (words[i].shape === "punctuation") return false;
    if (SPEECH_VERBS.has(words[i].form)) return true;
  }
  return false;
}

const isPause = (word: Word | undefined): boolean => word?.shape === "punctuation";

/** Whether a straight mark opens, where its neighbours tell. */
function evidentlyOpens(words: readonly Word[], i: number): boolean | undefined {
  if (i === 0) return true;
  const [before, after] = [words[i - 1], words.at(i + 1)];
  if (before.form === words[i].form || before.form === ":") return true;
  if (after && (after.form === words[i].form || after.form === "," || after.terminal)) return false;
  if (SPEECH_VERBS.has(words[before.form === "," && i > 1 ? i - 2 : i - 1].form)) return true;
  if (isPause(before) && before.form !== "." && startsSpeechTag(words, i + 1)) return false;
  return undefined;
}

/** Straight marks alternate, except where their neighbours say otherwise. */
function orientStraight(words: readonly Word[], positions: number[]): boolean[] {
  const evident = positions.map((position) => evidentlyOpens(words, position));
  const first = evident.findIndex((opens) => opens !== undefined);
  let opens = first >= 0 && evident[first] === (first % 2 === 1);
  return evident.map((known) => {
    opens = known ?? !opens;
    return opens;
  });
}

/** The apostrophe of "girls ' room" or "goin ' home", as far as the word before it tells. */
function mayBeApostrophe(words: readonly Word[], i: number): boolean {
  return i > 0 && !isPause(words[i - 1]) && /(s|in|^o|^ol|^an|^th)$/.test(words[i - 1].form);
}

function orient(words: readonly Word[], kind: Mark["kind"], all: number[]): PlacedMark[] {
  const positions = all.filter((i) => words[i].mark?.kind === kind);
  const faces = (i: number): Mark["faces"] | undefined => words[i].mark?.faces;
  // Beside Penn's ` a straight ' always closes. Without one, it has to open quotes too.
  if (kind === "double" || !positions.some((i) => faces(i) === "open")) {
    const quoting = kind === "double" ? positions : positions.filter((i) => !mayBeApostrophe(words, i));
    const straight = quoting.filter((i) => faces(i) === "either");
    const oriented = orientStraight(words, straight);
    let next = 0;
    return quoting.map((position) => ({
      position,
      kind,
      opens: faces(position) === "either" ? oriented[next++] : faces(position) === "open",
    }));
  }
  const marks: PlacedMark[] = [];
  for (const position of positions) {
    const opens = faces(position) === "open";
    const last = marks.at(-1);
    // Speech ends in punctuation. A phrase quoted inside a sentence need not.
    const inPhrase = last?.opens && last.position > 0 && !isPause(words[last.position - 1]);
    if (opens || inPhrase || !mayBeApostrophe(words, position)) marks.push({ position, kind, opens });
  }
  return marks;
}

/** The passage's quotation marks in order, without its apostrophes. */
export function findMarks(words: readonly Word[]): PlacedMark[] {
  const positions: number[] = [];
  for (let i = 0; i < words.length; i++) {
    const { mark } = words[i];
    if (mark === undefined) continue;
    const next = words.at(i + 1)?.form ?? "";
    const elides = mark.kind === "single" && ELISIONS.has(next) && next !== "till";
    if (!elides) positions.push(i);
  }
  const marks = [...orient(words, "double", positions), ...orient(words, "single", positions)];
  return marks.sort((a, b) => a.position - b.position);
}
