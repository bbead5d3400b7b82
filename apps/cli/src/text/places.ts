import type { TextResult } from "referent";

/** How many of the sorted `offsets` are at or before `offset`. */
function countUpTo(offsets: number[], offset: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (offsets[middle] <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives the line of an offset, from 1. */
export function lineCounter(text: string): (offset: number) => number {
  const starts = Array.from(text.matchAll(/\r\n|\r|\n/g), (end) => end.index + end[0].length);
  return (offset) => 1 + countUpTo(starts, offset);
}

/** Gives an offset in characters, where JavaScript counts an emoji or a rare letter as two. */
export function characterCounter(text: string): (offset: number) => number {
  const ends = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index + 2);
  return (offset) => offset - countUpTo(ends, offset);
}

/** Gives the title of the chapter that holds an offset, or nothing. */
export function chapterFinder({ chapters }: TextResult): (offset: number) => string {
  const starts = chapters.map(({ start }) => start);
  return (offset) => {
    const chapter = chapters[countUpTo(starts, offset) - 1];
    return chapter && offset < chapter.end ? chapter.title : "";
  };
}
