import { cleaned, withPlainBreaks } from "@referent/common";
import { stringify } from "csv-stringify/browser/esm/sync";

/** Each row has a field for each column. */
export interface Table {
  columns: string[];
  rows: object[];
}

/** A spreadsheet would run a cell that opens with `=`, `+`, `-` or `@`, so those get a `'` before them. */
export function toCsv(records: unknown[][]): string {
  const cells = records.map((record) => record.map((cell) => (Array.isArray(cell) ? cell.join("; ") : cell)));
  const string = (text: string): string => cleaned(withPlainBreaks(text));
  return stringify(cells, { escape_formulas: true, cast: { boolean: String, string } });
}

/** Each row starts with the file of its book, so that several books' rows can stand under one header. */
export const tableToCsv = ({ columns, rows }: Table, file: string): { header: string; rows: string } => ({
  header: toCsv([["file", ...columns]]),
  rows: toCsv(rows.map((row) => [file, ...columns.map((column) => Reflect.get(row, column))])),
});
