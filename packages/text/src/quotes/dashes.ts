// Dialogue in which a dash opens each speech, and nothing closes it: —Shut the gate, said Nora.
import { startsLine, type Token } from "../document.ts";
import type { Span } from "../span.ts";
import { isCapitalised, isLowerCase, isPause, isTerminal, isWord, lower } from "../tokens/spelling.ts";
import { REPLIES } from "../word-lists.ts";
import { startsSpeechTag } from "./speech-tags.ts";

const MINOR_WORD = /^(a|an|and|at|by|de|for|from|in|of|on|the|to|van|von)$/;
/** After a tag and a comma these go on with the narration, where other words go back to the speech. */
const NARRATING = /^(.{2,}ing|.+ly|with|as|who|whose|his|her)$/;

const isDash = (token: Token | undefined): boolean => token?.penn === "--" || token?.penn === "-";

/** Whether a line reads as speech, where "—Mark Twain" under an epigraph does not. */
function isSpoken(line: readonly Token[], inDialogue: boolean): boolean {
  if (!isCapitalised(line[1]) || !isPause(line.at(-1))) return false;
  if (inDialogue || REPLIES.has(lower(line[1]))) return true;
  return line.some(
    (token) => /^[?!]/.test(token.form) || (isLowerCase(token) && !MINOR_WORD.test(token.form)),
  );
}

/** Where the speech goes on after the tag that starts at `start`. */
function resumption(line: readonly Token[], start: number): number {
  for (let i = start; i < line.length - 1; i++) {
    if (isDash(line[i])) return line.findIndex((token, k) => k > i && isWord(token));
    if (isTerminal(line[i]) || line[i].form === ":") return i + 1;
    if (line[i].form === "," && !NARRATING.test(lower(line[i + 1]))) return i + 1;
  }
  return -1;
}

/** Where a speech's tag starts, or -1. */
const tagIn = (line: readonly Token[]): number =>
  line.findIndex(
    (_, i) => i > 1 && isPause(line[i - 1]) && line[i - 1].form !== "." && startsSpeechTag(line, i),
  );

/** A speech, without the tag that may break it or end it. */
function withoutTag(line: readonly Token[]): Span[] {
  const tag = tagIn(line);
  if (tag < 0) return [{ start: 0, end: line.length }];
  const first = { start: 0, end: isDash(line[tag - 1]) ? tag - 1 : tag };
  const start = resumption(line, tag);
  return start < 0 ? [first] : [first, { start, end: line.length }];
}

/** The speech of a list item whose bullet is a hyphen, as people type a dash. Without a tag it must be in a dialogue. */
export function findItemSpeeches(text: string, tokens: Token[], inDialogue: boolean): Span[] {
  const hasHyphen = /-[ \t]+$/.test(text.slice(Math.max(0, tokens[0].start - 4), tokens[0].start));
  const isSpeech =
    hasHyphen && isCapitalised(tokens[0]) && isPause(tokens.at(-1)) && (inDialogue || tagIn(tokens) > 0);
  return isSpeech ? withoutTag(tokens) : [];
}

/** The speeches of a paragraph that dashes open. `inDialogue` says that there has been one lately. */
export function findDashSpeeches(text: string, tokens: Token[], inDialogue: boolean): Span[] {
  const starts: number[] = [];
  for (let i = 0; i < tokens.length; i++) {
    if (!isDash(tokens[i]) || !startsLine({ text, tokens }, i)) continue;
    // Wrapping can bring any dash to the start of a line.
    const isTurn = i === 0 || (tokens[i - 1].form === ":" && isCapitalised(tokens[i + 1]));
    if (isTurn || (starts.length > 0 && isTerminal(tokens[i - 1]))) starts.push(i);
  }
  return starts.flatMap((first, k) => {
    const line = tokens.slice(first, starts[k + 1]);
    if (!isSpoken(line, inDialogue || starts.length > 1)) return [];
    return withoutTag(line).map(({ start, end }) => ({ start: first + start, end: first + end }));
  });
}
