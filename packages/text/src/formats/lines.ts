import type { Steps } from "../steps.ts";

/** A text's lines, from 0. Only their offsets are kept, since there may be millions. */
export interface Lines {
  count: number;
  startOf(i: number): number;
  /** Without white space at its end. Empty outside the text. */
  textOf(i: number): string;
}

/** YAML or TOML between two rules, at the very start. Its first line must look like a setting. */
const FRONT_MATTER =
  /^\s{0,100}(?:-{3}|\+{3})[ \t]*[\r\n]{1,2}(?:#.*[\r\n]{1,2}){0,20}["']?[\w-]+["']? ?[:=][\s\S]{0,20000}?[\r\n](?:-{3}|\+{3}|\.{3})[ \t]*(?![^\r\n])/;

/** The lines after a byte-order mark, and after `skipped` more characters. */
export function* allLines(text: string, skipped = 0): Steps<Lines> {
  const starts = [Number(text.startsWith("\ufeff")) + skipped];
  const lineEnd = /\r\n|\r|\n/g;
  lineEnd.lastIndex = starts[0];
  while (lineEnd.test(text)) {
    if (starts.push(lineEnd.lastIndex) % 50_000 === 0) yield;
  }
  const count = starts.length;
  return {
    count,
    startOf: (i) => starts[i],
    textOf: (i) => (i < 0 || i >= count ? "" : text.slice(starts[i], starts[i + 1]).trimEnd()),
  };
}

/** The lines after a byte-order mark and any front matter. */
export const bodyLines = (text: string): Steps<Lines> =>
  allLines(text, FRONT_MATTER.exec(text.replace(/^\ufeff/, ""))?.[0].length);

/** The same lines, less some, and numbered again. */
export function* without(lines: Lines, isDropped: (i: number) => boolean): Steps<Lines> {
  const kept: number[] = [];
  for (let i = 0; i < lines.count; i++) {
    if (i % 5000 === 0) yield;
    if (!isDropped(i)) kept.push(i);
  }
  return {
    count: kept.length,
    startOf: (i) => lines.startOf(kept[i]),
    textOf: (i) => lines.textOf(kept[i] ?? -1),
  };
}
