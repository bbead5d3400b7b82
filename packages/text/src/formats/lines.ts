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

/** The lines after a byte-order mark and any front matter. */
export function* bodyLines(text: string): Steps<Lines> {
  const mark = text.startsWith("\ufeff") ? 1 : 0;
  const starts = [mark + (FRONT_MATTER.exec(text.slice(mark))?.[0].length ?? 0)];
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
