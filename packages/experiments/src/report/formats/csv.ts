import { fullLabel, type Table } from "../model.ts";

/** A spreadsheet runs text that starts like a formula, even in quotes, unless an apostrophe comes first. */
function field(text: string): string {
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** For programs: one unrounded number a column, with shares as fractions, and no marks or notes. */
export function toCsv({ columns, rows }: Table): string {
  const headings = columns.flatMap(
    (column) => column.parts?.map((part) => `${fullLabel(column)} (${part})`) ?? fullLabel(column),
  );
  const lines = rows.map((row) =>
    row.flatMap(({ text, values }, i) => {
      if (!values) return field(text);
      return Array.from({ length: columns[i].parts?.length ?? 1 }, (_, part) => String(values[part] ?? ""));
    }),
  );
  return [headings.map(field), ...lines].map((line) => `${line.join(",")}\n`).join("");
}
