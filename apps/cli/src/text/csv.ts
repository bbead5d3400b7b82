import { cleaned } from "@referent/common";
import { stringify } from "csv-stringify/sync";
import type { TextResult } from "referent";
import { withPlainBreaks } from "../highlight.ts";
import { chapterFinder, lineCounter } from "./places.ts";

/** One answer. `start` and `end` say where in the text it is. */
export type Row = { start: number; end: number };

/** A spreadsheet would run a cell that opens with `=`, `+`, `-` or `@`, so those get a `'` before them. */
export function toCsv(records: unknown[][]): string {
  const cells = records.map((record) => record.map((cell) => (Array.isArray(cell) ? cell.join("; ") : cell)));
  const string = (text: string): string => cleaned(withPlainBreaks(text));
  return stringify(cells, { escape_formulas: true, cast: { boolean: String, string } });
}

export const csvHeader = (columns: readonly string[]): string =>
  toCsv([["file", "chapter", "line", "start", "end", ...columns]]);

export function csvRows(rows: Row[], columns: readonly string[], file: string, read: TextResult): string {
  const [chapterOf, lineOf] = [chapterFinder(read), lineCounter(read.text)];
  return toCsv(
    rows.map((row) => {
      const { start, end } = row;
      return [
        file,
        chapterOf(start),
        lineOf(start),
        start,
        end,
        ...columns.map((column) => Reflect.get(row, column)),
      ];
    }),
  );
}
