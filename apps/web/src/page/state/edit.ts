// An edit of the text, and how all that points into the text follows it.
import { withPlacesMoved } from "../log/correction.ts";
import type { Span } from "../pages.ts";
import type { Notes } from "./notes.ts";
import { alignParagraphs, restructured } from "./restructure.ts";
import type { Source } from "./sources.ts";

export interface Replacement extends Span {
  text: string;
}

/** How many characters from a place on must be unchanged for its correction to follow it. */
const OPENINGS = [24, 12, 4];

/** Where an offset of the old text lies in the new. One in words that were rewritten lies nowhere. */
function mover(old: string, { start, end, text }: Replacement): (offset: number) => number | undefined {
  const before = old.slice(start, end);
  const shortest = Math.min(before.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === text[head]) head++;
  while (tail < shortest - head && before.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return (offset) => {
    if (offset >= end - tail) return offset + text.length - before.length;
    if (offset < start || offset + OPENINGS[0] <= start + head) return offset;
    for (const length of OPENINGS) {
      const opening = old.slice(offset, Math.min(end, offset + length));
      // The same words may stand several times, and each keeps its turn. A few letters must stand as often as before.
      const turn = before.slice(0, offset - start).split(opening).length - 1;
      const pieces = text.split(opening);
      const isSafe = length === OPENINGS[0] || pieces.length === before.split(opening).length;
      if (isSafe && pieces.length > turn + 1) return start + pieces.slice(0, turn + 1).join(opening).length;
    }
    return offset < start + head ? offset : undefined;
  };
}

/** The text with one stretch reworded, and with its chapters and its structure moved to fit. */
export function edited(source: Source, { start, end, text: wording }: Replacement): Source {
  const { id, revision, format, structure } = source;
  const text = source.text.slice(0, start) + wording + source.text.slice(end);
  const alignment = alignParagraphs(source.text, text);
  const chapters = source.chapters
    .map((one) => ({ ...one, start: alignment.place(one.start), end: alignment.place(one.end) }))
    .filter((one) => one.start < one.end);
  const moved = structure && { structure: restructured(structure, text, alignment) };
  return { id, revision: revision + 1, format, text, chapters, ...moved };
}

/** The notes' corrections and spared pronouns, after a stretch of the `old` text has been reworded. */
export function following(
  { corrections, spared }: Pick<Notes, "corrections" | "spared">,
  old: string,
  replacement: Replacement,
): Pick<Notes, "corrections" | "spared"> {
  const move = mover(old, replacement);
  return {
    corrections: corrections.map((one) => withPlacesMoved(one, move)),
    spared: spared?.flatMap((place) => move(place) ?? []),
  };
}
