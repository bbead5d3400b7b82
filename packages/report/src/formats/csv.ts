import { cleaned } from "@referent/common";
import { type Options, stringify } from "csv-stringify/sync";
import { fullLabel, type Table } from "../model.ts";

const OPTIONS: Options = {
  escape_formulas: true,
  // Some spreadsheets also cut fields at these.
  quoted_match: /[;\t]/,
  cast: {
    // A negative number is no formula, and a space must not hide one.
    number: (value) => ({ value: String(value), escape_formulas: false }),
    string: (text) => cleaned(text).trimStart(),
  },
};

export const recordsToCsv = (records: unknown[][]): string => stringify(records, OPTIONS);

/** For programs: one unrounded number a column, with shares as fractions, and no marks or notes. */
export function toCsv({ columns, rows }: Table): string {
  const headings = columns.flatMap(
    (column) => column.parts?.map((part) => `${fullLabel(column)} (${part})`) ?? fullLabel(column),
  );
  const records = rows.map((row) =>
    row.flatMap(({ text, values }, i): unknown[] =>
      values ? Array.from({ length: columns[i].parts?.length ?? 1 }, (_, part) => values[part]) : [text],
    ),
  );
  return recordsToCsv([headings, ...records]);
}
