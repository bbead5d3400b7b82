/** Offsets into the whole text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

/** A long text is read and shown a page at a time, so a novel answers as soon as a paragraph does. */
export interface Page extends Span {
  /** The models read from here, since the first lines of a page may point back to the one before. */
  from: number;
}

const PAGE_CHARACTERS = 6000;
const LEAD_IN_CHARACTERS = 3000;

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

/** Pages that cover the text. There is always one. */
export function paginate(text: string): Page[] {
  const pages: Page[] = [];
  let start = 0;
  do {
    const limit = start + PAGE_CHARACTERS;
    const end = limit >= text.length ? text.length : breakBefore(text, limit, PAGE_CHARACTERS / 2);
    const from = start === 0 ? 0 : breakBefore(text, start - LEAD_IN_CHARACTERS / 2, LEAD_IN_CHARACTERS / 2);
    pages.push({ from, start, end });
    start = end;
  } while (start < text.length);
  return pages;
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
