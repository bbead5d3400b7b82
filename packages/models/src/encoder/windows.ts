import { offsetsOf, range } from "@referent/engine";
import { joinIds } from "../packed.ts";
import type { Pieces, Tokeniser } from "./pretrained.ts";
import type { EncoderSettings } from "./settings.ts";

/** What the encoder reads at once. */
export interface Window {
  /** With the opening and closing marks. */
  ids: Int32Array;
  /** The places in `ids` whose states are used. A sub-word that two windows share goes to the one that it is deeper in. */
  kept: [start: number, end: number];
}

/** As few windows as will cover the text, all about the same size. */
export function windowsOf(
  ids: Int32Array,
  { opening, closing }: Pick<Tokeniser, "opening" | "closing">,
  settings: Pick<EncoderSettings, "window" | "overlap">,
): Window[] {
  if (ids.length === 0) return [];
  const room = settings.window - 2;
  const overlap = Math.min(settings.overlap, room >> 1);
  const count = Math.max(1, Math.ceil((ids.length - overlap) / (room - overlap)));
  const startOf = (w: number): number => Math.floor((w * (ids.length - overlap)) / count);
  return Array.from({ length: count }, (_, w) => {
    const own = ids.subarray(w === 0 ? 0 : startOf(w), startOf(w + 1) + overlap);
    const before = w === 0 ? 0 : Math.floor(overlap / 2);
    const after = w === count - 1 ? 0 : Math.ceil(overlap / 2);
    return { ids: joinIds([[opening], own, [closing]]), kept: [1 + before, 1 + own.length - after] };
  });
}

export const offsetsOfWindows = (windows: Window[]): Int32Array =>
  offsetsOf(windows.map(({ ids }) => ids.length));

/** With the windows end to end, the row of each sub-word of their texts. */
export function keptRows(windows: Window[]): Int32Array {
  const offsets = offsetsOfWindows(windows);
  return joinIds(windows.map(({ kept: [start, end] }, w) => range(offsets[w] + start, offsets[w] + end)));
}

/** Runs of windows with at most `rows` ids in all, or of one window that has more. */
export function* passesOf(windows: Window[], rows: number): Generator<Window[]> {
  let [pass, size] = [[] as Window[], 0];
  for (const window of windows) {
    if (size > 0 && size + window.ids.length > rows) {
      yield pass;
      [pass, size] = [[], 0];
    }
    pass.push(window);
    size += window.ids.length;
  }
  if (size > 0) yield pass;
}

/** With the texts end to end, word w is made of the sub-words rows[offsets[w]] up to rows[offsets[w + 1]]. */
export function rowsOfWords(texts: readonly Pieces[]): { rows: Int32Array; offsets: Int32Array } {
  const [rows, offsets] = [[] as number[], [0]];
  let first = 0;
  for (const { ids, starts, ends } of texts) {
    for (const [word, start] of starts.entries()) {
      for (let piece = start; piece < ends[word]; piece++) rows.push(first + piece);
      offsets.push(rows.length);
    }
    first += ids.length;
  }
  return { rows: Int32Array.from(rows), offsets: Int32Array.from(offsets) };
}
