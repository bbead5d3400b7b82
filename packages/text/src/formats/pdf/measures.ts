// How a PDF's prose is set: its size, its line spacing, and each column's margins.
import type { Steps } from "../../steps.ts";
import { endsSentence, startsSmall } from "../line-breaks.ts";
import { commonest, type Line } from "./page-lines.ts";

export interface Measured extends Line {
  /** From its column's margins, in ems. */
  indent: number;
  slack: number;
  isNote: boolean;
}

export interface Measures {
  lines: Measured[];
  /** Of the body's type, in points. */
  size: number;
  /** From one line of a paragraph to the next, in ems. */
  leading: number;
}

export const isInSameColumn = (a: Line, b: Line): boolean => a.page === b.page && a.column === b.column;

const quantile = (values: number[], share: number): number | undefined =>
  values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1) + 0.5)];

/** A column's footnotes are its last lines, in smaller type, from one that has a mark. */
function firstNote(column: Line[], size: number): number {
  const body = column.findLastIndex((line) => line.size > 0.93 * size);
  const first = column.findIndex(
    ({ text, isMarked }, i) => i > body && (isMarked || /^(\d{1,3}\.?|[*†‡]) ?\p{Lu}/u.test(text)),
  );
  return body < 0 || first < 0 ? column.length : first;
}

export function* measure(pages: Line[][]): Steps<Measures> {
  const all = pages.flat();
  const size = commonest(all, (line) => Math.round(2 * line.size) / 2);
  const columns: Line[][] = [];
  const steps: [whole: number[], broken: number[]] = [[], []];
  for (const [i, line] of all.entries()) {
    if (i % 2000 === 0) yield;
    const before = all[i - 1];
    if (!before || !isInSameColumn(before, line)) columns.push([]);
    else if (Math.abs(line.size - size) < 1)
      steps[Number(!endsSentence(before.text) && startsSmall(line.text))].push(
        (line.y - before.y) / line.size,
      );
    columns[columns.length - 1].push(line);
  }
  const leading = quantile(steps[1], 0.5) ?? Math.min(1.4, quantile(steps[0], 0) ?? 1.2);

  // A page of short lines does not show its margins, so it takes those of full pages that start near it.
  const extents = columns.map((column) => ({
    left:
      quantile(
        column.map(({ x }) => x),
        column.length > 20 ? 0.05 : 0,
      ) ?? 0,
    right:
      quantile(
        column.map(({ x, width }) => x + width),
        column.length > 20 ? 0.93 : 1,
      ) ?? 0,
  }));
  const lines: Measured[] = [];
  for (const [i, column] of columns.entries()) {
    const own = extents[i];
    const holders = extents
      .slice(Math.max(0, i - 6), i + 7)
      .filter(
        ({ left, right }) =>
          left <= own.left + 1 &&
          right >= own.right - size &&
          (own.left - left < 4 * size || right - own.right > 4 * size),
      );
    const isFull = column.filter(({ x, width }) => own.right - x - width < 3 * size).length >= 3;
    const { left, right } = isFull
      ? own
      : holders.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a), own);
    const notes = firstNote(column, size);
    for (const [k, line] of column.entries())
      lines.push({
        ...line,
        indent: (line.x - left) / size,
        slack: (right - line.x - line.width) / size,
        isNote: k >= notes,
      });
    yield;
  }
  return { lines, size, leading };
}
