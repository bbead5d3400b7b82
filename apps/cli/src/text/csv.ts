import { toCsv } from "@referent/views/csv";
import type { TextResult } from "referent";
import { chapterFinder, lineCounter } from "./places.ts";

/** One answer. `start` and `end` say where in the text it is. */
type Row = { start: number; end: number };

interface Layout {
  columns: readonly string[];
  placeless?: boolean;
}

export const csvHeader = ({ columns, placeless }: Layout): string =>
  toCsv([["file", ...(placeless ? [] : ["chapter", "line", "start", "end"]), ...columns]]);

export function csvRows(
  rows: object[],
  { columns, placeless }: Layout,
  file: string,
  read: TextResult,
): string {
  const [chapterOf, lineOf] = [chapterFinder(read), lineCounter(read.text)];
  const placeOf = ({ start, end }: Row): unknown[] => [chapterOf(start), lineOf(start), start, end];
  return toCsv(
    rows.map((row) => [
      file,
      ...(placeless ? [] : placeOf(row as Row)),
      ...columns.map((column) => Reflect.get(row, column)),
    ]),
  );
}
