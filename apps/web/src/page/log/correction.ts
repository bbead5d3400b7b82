// What the user has said of a text, one step at a time. Any step can be taken out, and the rest still hold.
import { spanIndexAt } from "@referent/text";
import type { CastMember, Corrections, FixedMention, FixedQuote, Quote } from "referent";

/** Somebody as they were before any correction, so that undoing a rename or a merge undoes all of it. */
export interface Who {
  name: string;
  aliases?: string[];
  /** Only for somebody whom the user has made up or split off. They take their names from whoever has them. */
  key?: string;
}

/** Places are offsets in the text. `from` is whoever loses a name or some mentions, and must stay apart. */
export type Change =
  | { kind: "give"; to: Who | null; quotes: number[]; mentions: number[]; names?: string[]; from?: Who }
  | { kind: "rename"; who: Who; name: string; from?: Who }
  | { kind: "merge"; who: Who; into: Who }
  /** Null is the narration. */
  | { kind: "set"; who: Who | null; traits: Pick<CastMember, "voice" | "gender"> }
  | { kind: "file"; content: Corrections };

export type Correction = Change & {
  id: string;
  /** What it did, as a sentence. */
  says: string;
  /** How many of its places are no longer in the text. */
  lost?: number;
};

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function placesOf(change: Change): number[] {
  if (change.kind === "give") return [...change.quotes, ...change.mentions];
  return change.kind === "file" ? (change.content.fixed ?? []).flatMap(({ start }) => start ?? []) : [];
}

/** `move` gives nothing for a place that has gone. */
export function withPlacesMoved(one: Correction, move: (place: number) => number | undefined): Correction {
  const all = (places: number[]): number[] => places.flatMap((place) => move(place) ?? []);
  let moved = one;
  if (one.kind === "give") moved = { ...one, quotes: all(one.quotes), mentions: all(one.mentions) };
  if (one.kind === "file") {
    const fixed = one.content.fixed?.flatMap((entry) =>
      all([entry.start as number]).map((start) => ({ ...entry, start })),
    );
    moved = { ...one, content: { ...one.content, fixed } };
  }
  const lost = (one.lost ?? 0) + placesOf(one).length - placesOf(moved).length;
  return lost > 0 ? { ...moved, lost } : moved;
}

/** A cast file as one correction. Its line numbers become offsets, which can follow an edit. */
export function fromCastFile(content: Corrections, says: string, text: string, quotes: Quote[]): Correction {
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n|\r|\n/g), (end) => end.index + end[0].length)];
  let lost = 0;
  const fixed = content.fixed?.flatMap((entry): (FixedQuote | FixedMention)[] => {
    if ("character" in entry || entry.line === undefined) return [entry];
    const [from = text.length, to = text.length] = lineStarts.slice(entry.line - 1, entry.line + 1);
    const starting = quotes
      .slice(spanIndexAt(quotes, from), spanIndexAt(quotes, to) + 1)
      .filter(({ start, speech }) => speech && from <= start && start < to);
    lost += Number(starting.length === 0);
    return starting.map(({ start }) => ({ start, speaker: entry.speaker }));
  });
  return { id: newId(), kind: "file", says, content: { ...content, fixed }, ...(lost > 0 && { lost }) };
}
