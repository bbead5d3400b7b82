// What HTML, EPUB, DOCX and PDF share: each gives paragraphs, and those become a plain text.
import { enforceLimit } from "@referent/common";
import type { Steps } from "../steps.ts";
import {
  type Draft,
  type DraftBlock,
  enforceParagraphs,
  leftOutWarnings,
  type Markup,
  STEP,
} from "./draft.ts";

export interface Converted extends Pick<DraftBlock, "kind" | "level" | "turn"> {
  /** An empty one is passed over. */
  text: string;
  /** Why it stays in the text but is not prose. A user is told if much is `aside`, such as notes, code or data. */
  notProse?: "aside" | "label" | "front matter";
  /** Its inline code. Offsets index `text`. */
  code?: Markup[];
}

export const lengthOf = (paragraphs: readonly Converted[]): number =>
  paragraphs.reduce((sum, { text }) => sum + text.length, 0);

/**
 * Paragraphs as plain text, with a blank line between them. `starts` has the offset of each. `dropped` counts the
 * characters of furniture that the reader has left out.
 */
export function* asPlainText(
  paragraphs: Converted[],
  file?: string,
  dropped = 0,
): Steps<Draft & { starts: number[]; warnings: string[] }> {
  enforceParagraphs(paragraphs.length, file);
  const blocks: DraftBlock[] = [];
  const starts: number[] = [];
  let [start, prose, aside] = [0, 0, dropped];
  for (const { text, kind, level, turn, notProse, code = [] } of paragraphs) {
    if (starts.push(start) % STEP === 0) yield;
    if (text === "") continue;
    if (notProse === "aside") aside += text.length;
    if (!notProse) {
      const markup = code.map((span) => ({ ...span, start: start + span.start, end: start + span.end }));
      blocks.push({ kind, level, turn, start, end: start + text.length, markup });
      prose += text.length;
    }
    start += text.length + 2;
  }
  const text = `${paragraphs.flatMap((paragraph) => paragraph.text || []).join("\n\n")}\n`;
  enforceLimit("text", text.length, "the text has", { file });
  const isPlay = blocks.some(({ turn }) => turn && !turn.time);
  return { text, blocks, starts, isPlay, warnings: leftOutWarnings(aside, prose) };
}

const NOTE_MARK = /^[[(]?(?:\d{1,3}(?:[,–-] ?\d{1,3}){0,9}|[*†‡§]{1,3})[\])]?$/;
/** What a power follows: a number, a variable or a unit. */
const BASE = /(?:[\d−+=×]|\d\)|(?:^|\P{L})(?:\p{L}|[kcm]m|ft|mi|yd|mc))$/u;

/** Whether raised characters mark a note or number a verse, given what comes before them. */
export function isNoteMark(raised: string, before: string): boolean {
  if (!NOTE_MARK.test(raised)) return false;
  const isYear = /\b(1\d|20)\d\d$/.test(before);
  return (
    !/^\d+$/.test(raised) ||
    isYear ||
    /['’]\p{L}$/u.test(before) ||
    !(BASE.test(before) || /[\p{L}\d] $/u.test(before))
  );
}

/** A capital alone, perhaps after a quotation mark. */
export const INITIAL = /^["“‘']?\p{Lu}['’]?$/u;
/** What follows "A", "I" or "O" in one word, where anything else is a word of its own. */
const WITH_VOWEL =
  /^(?:I[tnfs]|Its|Into|Indeed|Instead|Imag\w+|Immed\w+|Inside|A[stnhm]|And|Any\w*|All|After\w*|About|Above|Across|Again\w*|Al(?:ice|most|one|ong|ready|so|though|ways)|Among|Ann[ae]?|Another|Are|Around|Aunt|O\w+)(?![\p{L}])/iu;

/** A drop cap and the rest of its paragraph, where the format does not say if a space lies between them. */
export function withInitial(initial: string, rest: string): string {
  const letter = initial.at(-1) as string;
  const isWord = /[AIO]/.test(letter) && /^\p{L}/u.test(rest) && !WITH_VOWEL.test(letter + rest.slice(0, 20));
  return initial + (isWord ? " " : "") + rest;
}
