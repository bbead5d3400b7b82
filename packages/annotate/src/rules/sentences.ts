import { findMarks, type PlacedMark, startsSpeechTag } from "./marks.ts";
import type { Word } from "./word.ts";

const CLOSING_BRACKETS = new Set(["-rrb-", "-rsb-", "-rcb-"]);
/** Speech may break off with these. They end a sentence only if the quote ends there too. */
const BREAKS = new Set(["--", "-", "..."]);

/** The first token of each sentence. A quote and its speech tag are one: "Who?" Ann asked. */
export function findSentences(
  words: readonly Word[],
  cased: boolean,
  marks: readonly PlacedMark[] = findMarks(words),
): number[] {
  const closers = new Set(marks.filter(({ opens }) => !opens).map(({ position }) => position));
  const starts = words.length > 0 ? [0] : [];
  for (let i = 0; i < words.length; i++) {
    const { terminal, form, shape } = words[i];
    if (shape !== "punctuation" || !(terminal || BREAKS.has(form))) continue;
    let next = i + 1;
    let quoted = false;
    while (next < words.length && (closers.has(next) || CLOSING_BRACKETS.has(words[next].form))) {
      quoted ||= closers.has(next);
      next++;
    }
    if (next === words.length || !(terminal || quoted)) continue;
    const following = words[next];
    if (following.terminal || following.form === "," || following.form === ";") continue;
    const runsOn = (cased && following.shape === "lower") || (quoted && startsSpeechTag(words, next));
    if (form === "." || !runsOn) starts.push(next);
  }
  return starts;
}
