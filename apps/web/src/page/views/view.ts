// What the parts of the reader share.
import type { FillResult, TextResult } from "referent";
import type { Correction } from "../log/correction.ts";
import type { Outcome } from "../log/moves.ts";
import type { Span } from "../pages.ts";
import type { Known, Person } from "../people.ts";
import type { Corrector } from "./use-corrector.ts";

/** Each goes by a name or an offset, which still mean the same when new answers come. */
export type Choice =
  | { kind: "character"; name: string; isSplitting?: boolean }
  /** The thing or the passer-by whose mention this is. */
  | { kind: "entity"; at: number }
  | { kind: "mention"; at: number }
  | { kind: "quote"; start: number; isChecking?: boolean }
  | { kind: "anaphor"; start: number; rank: number }
  | { kind: "moves" }
  | ({ kind: "blank"; filling?: FillResult; problem?: string; note?: string } & Span);

export const SHEETS = ["Text", "Cast sheet", "Network", "Rewritten", "Save"] as const;
export type Sheet = (typeof SHEETS)[number];

export interface View extends TextResult, Corrector {
  name: string;
  known: Known;
  log: Correction[];
  /** Of the latest correction. */
  outcome?: Outcome;
  choice?: Choice;
  /** Also turns to the text at `place`, and brings that into view. */
  choose(choice: Choice | undefined, place?: number): void;
  /** The offset that was last turned to. */
  place: number;
  open(sheet: Sheet): void;
}

export const percent = (share: number): string =>
  share < 0.005 ? "under 1%" : `${Math.round(100 * share)}%`;

/** The class that gives somebody's colour. */
export const voiceOf = (person?: Person): string =>
  person?.colour === undefined ? "voice" : `voice voice-${person.colour}`;

export const choiceOf = ({ kind, name, marks }: Person): Choice =>
  kind === "passing" ? { kind: "entity", at: marks[0]?.at } : { kind: "character", name };

/** The entity whose mentions are to be marked. */
export function chosenEntity({ known, choice }: View): number | undefined {
  if (choice?.kind === "character") return known.named(choice.name)?.entity;
  if (choice?.kind !== "entity" && choice?.kind !== "mention") return undefined;
  return known.marks.find(({ at }) => at === choice.at)?.entity ?? undefined;
}

/** The first from `from` onwards, or else the very first. */
export const nearest = (places: number[], from: number): number | undefined =>
  places.find((place) => place >= from) ?? places[0];
