import { isConverted } from "@referent/text";
import type { Correction } from "../corrections.ts";
import type { Span } from "../pages.ts";
import type { Source } from "./sources.ts";

export interface Replacement extends Span {
  text: string;
}

/** How much of a quote's opening must be unchanged for its correction to follow it. */
const OPENING = 24;

/** Where an offset of the old text lies in the new. One in words that were rewritten lies nowhere. */
function mover(old: string, { start, end, text }: Replacement): (offset: number) => number | undefined {
  const before = old.slice(start, end);
  const shortest = Math.min(before.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === text[head]) head++;
  while (tail < shortest - head && before.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return (offset) => {
    if (offset >= end - tail) return offset + text.length - before.length;
    const opening = old.slice(offset, Math.min(end, offset + OPENING));
    if (offset < start || offset + opening.length <= start + head) return offset;
    // The same words may stand several times, and each keeps its turn.
    const turn = before.slice(0, offset - start).split(opening).length - 1;
    const pieces = text.split(opening);
    if (pieces.length > turn + 1) return start + pieces.slice(0, turn + 1).join(opening).length;
    return offset < start + head ? offset : undefined;
  };
}

/** The text with one stretch reworded, and its chapters and corrections moved to fit. */
export function edited(
  source: Source,
  corrections: Correction[],
  replacement: Replacement,
): { source: Source; corrections: Correction[] } {
  const { start, end, text } = replacement;
  const moved = mover(source.text, replacement);
  const chapters = source.chapters.map((chapter) => ({
    ...chapter,
    start: chapter.start <= start ? chapter.start : (moved(chapter.start) ?? start),
    end: moved(chapter.end) ?? start + text.length,
  }));
  return {
    source: {
      id: source.id,
      revision: source.revision + 1,
      format: isConverted(source.format) ? "text" : source.format,
      text: source.text.slice(0, start) + text + source.text.slice(end),
      chapters,
    },
    corrections: corrections.flatMap((correction): Correction[] => {
      if (correction.kind === "rename") return [correction];
      const quote = moved(correction.quote);
      return quote === undefined ? [] : [{ ...correction, quote }];
    }),
  };
}
