// What the parts of the reader share.
import type { AnalyseResult, FillResult, Mention, TextResult } from "referent";
import type { Correction } from "../corrections.ts";
import type { Span } from "../pages.ts";

/** A character goes by name, which stays the same when another is merged or added. */
export type Choice =
  | { kind: "character"; name: string }
  | { kind: "entity"; id: number }
  | { kind: "quote"; index: number }
  | { kind: "anaphor"; index: number; rank: number }
  | ({ kind: "blank"; filling?: FillResult; problem?: string } & Span);

export interface View extends TextResult {
  /** With the user's corrections. */
  analysis: AnalyseResult;
  choice?: Choice;
  /** Also turns to the page of `place`, and brings that into view. */
  choose(choice: Choice | undefined, place?: number): void;
  correct(correction: Correction): void;
  /** The offset that was last turned to. */
  place: number;
}

export const percent = (share: number): string =>
  share < 0.005 ? "under 1%" : `${Math.round(100 * share)}%`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const VOICES = 8;

/** The class that gives a character's colour. */
export const voiceOf = (id: number | null): string => (id === null ? "voice" : `voice voice-${id % VOICES}`);

export const characterNamed = ({ characters }: AnalyseResult, name: string) =>
  characters.find((one) => one.name === name);

export const mentionsOf = ({ entities }: AnalyseResult, ids: number[]): Mention[] =>
  ids.flatMap((id) => entities[id].mentions).sort((a, b) => a.start - b.start);

/** The mentions of the chosen character or entity. */
export function chosenMentions({ analysis, choice }: View): Mention[] {
  if (choice?.kind === "entity") return mentionsOf(analysis, [choice.id]);
  return choice?.kind === "character"
    ? mentionsOf(analysis, characterNamed(analysis, choice.name)?.entities ?? [])
    : [];
}

/** Where a character is mentioned or speaks, in order. */
export function appearancesOf(
  analysis: AnalyseResult,
  { id, entities }: AnalyseResult["characters"][number],
): number[] {
  const spans = [
    ...mentionsOf(analysis, entities),
    ...analysis.quotes.filter(({ character }) => character === id),
  ];
  return spans.map(({ start }) => start).sort((a, b) => a - b);
}
