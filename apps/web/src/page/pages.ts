/** Offsets into the whole text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

/** A long text is shown a page at a time, so that drawing it stays quick. */
export interface Page extends Span {
  /** An index in the chapters, or -1 for what stands before the first. */
  chapter: number;
}

const PAGE_CHARACTERS = 6000;

/** From the best place to break to the worst: a paragraph's end, a sentence's, a word's. */
const BREAKS = [/\n[^\S\n]*\n\s*/g, /[.!?]["'”’]?\s+/g, /\s+/g];

/** A break at or before `limit`, and no more than `reach` before it. */
function breakBefore(text: string, limit: number, reach: number): number {
  const stretch = text.slice(limit - reach, limit);
  for (const pattern of BREAKS) {
    const last = [...stretch.matchAll(pattern)].at(-1);
    if (last) return limit - reach + last.index + last[0].length;
  }
  const splitsPair = (text.codePointAt(limit - 1) ?? 0) > 0xffff;
  return splitsPair ? limit - 1 : limit;
}

/** Pages that cover the text. There is always one, and each chapter starts one. */
export function paginate(text: string, chapters: Span[] = []): Page[] {
  const pages: Page[] = [];
  // A heading's markup, such as "## ", stands before its chapter's start.
  const starts = chapters.map(
    ({ start }) =>
      start - (/(?<=^|\n)[#*_ ]*$/.exec(text.slice(Math.max(0, start - 10), start))?.[0].length ?? 0),
  );
  const bounds = [0, ...starts, text.length];
  for (let chapter = -1; chapter < chapters.length; chapter++) {
    const last = bounds[chapter + 2];
    for (let start = bounds[chapter + 1], end = start; start < last; start = end) {
      const limit = start + PAGE_CHARACTERS;
      end = limit >= last ? last : breakBefore(text, limit, PAGE_CHARACTERS / 2);
      pages.push({ start, end, chapter });
    }
  }
  return pages.length > 0 ? pages : [{ start: 0, end: 0, chapter: -1 }];
}

/** Underscores, or a word such as "blank" in brackets. Over twelve underscores draw a line. */
const BLANK = /[[<{(](?:_{1,12}|blank|mask|gap)[\]>})]|(?<![_\p{L}\p{N}])_{2,12}(?![_\p{L}\p{N}])/giu;

/** What stands for a word of a sentence. A row of underscores alone does not. */
export function blanksIn(text: string, { start, end }: Span): Span[] {
  return [...text.slice(start, end).matchAll(/^.*\p{L}.*$/gmu)].flatMap((line) =>
    Array.from(line[0].matchAll(BLANK), (run) => {
      const at = start + line.index + run.index;
      return { start: at, end: at + run[0].length };
    }),
  );
}

/** What lies between blank lines, without the space at its ends. */
export function paragraphsIn(text: string, { start, end }: Span): Span[] {
  let reached = start;
  return text
    .slice(start, end)
    .split(/(\n[^\S\n]*\n)/)
    .flatMap((piece) => {
      reached += piece.length;
      const from = reached - piece.trimStart().length;
      return from < reached ? { start: from, end: from + piece.trim().length } : [];
    });
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** `whole`, cut wherever one of `spans` starts or ends. */
export function cutAt(whole: Span, spans: Span[]): Span[] {
  const inside = spans
    .flatMap(({ start, end }) => [start, end])
    .filter((at) => whole.start < at && at < whole.end);
  const cuts = [...new Set([whole.start, ...inside, whole.end])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, i) => ({ start: cuts[i], end }));
}
