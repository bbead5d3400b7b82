import { excerpt, messageOf, type Place, ReferentError } from "@referent/common";
import { type CsvError, parse } from "csv-parse/sync";
import type { System } from "../pairing.ts";
import { parseOutcome } from "./outcome.ts";

const DELIMITERS = [",", "\t", ";", "|"];
/** A spreadsheet may have a title, notes or Excel's `sep=;` above the header. */
const HEADER_WITHIN_LINES = 20;

interface Header {
  line: number;
  delimiter: string;
  columns: string[];
  metric: string;
}

function invalid(place: Place, cause: string, remedy: string): ReferentError {
  return new ReferentError({ ...place, code: "PREDICTIONS_TABLE", cause, remedy });
}

function columnsOf(text: string, delimiter: string): string[] {
  const [cells = []] = parse(text, {
    delimiter,
    trim: true,
    relax_quotes: true,
    skip_records_with_error: true,
  });
  return cells.map((cell) => cell.trim().toLowerCase());
}

function findHeader(lines: string[], file: string, names: string[], remedy: string): Header {
  const start = lines.findIndex((text) => text !== "");
  for (const [i, text] of lines.slice(0, start + HEADER_WITHIN_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = columnsOf(text, delimiter);
      const metric = names.map((name) => name.toLowerCase()).find((name) => columns.includes(name));
      if (metric === undefined || !columns.includes("id")) continue;
      const twice = ["id", metric].find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
      if (twice) throw invalid({ file, line: i + 1 }, `two columns are named "${twice}"`, "Rename one.");
      return { line: i + 1, delimiter, columns, metric };
    }
  }
  throw invalid(
    { file, line: start + 1 },
    `found no header with the columns "id" and ${excerpt(names[0])}; the file starts ${excerpt(lines[start])}`,
    remedy,
  );
}

function rowsBelow(header: Header, lines: string[], file: string): { cells: string[]; line: number }[] {
  const rows: { cells: string[]; line: number }[] = [];
  let line = header.line + 1;
  try {
    parse(lines.slice(header.line).join("\n"), {
      delimiter: header.delimiter,
      // Trimming by the parser would also eat the tabs around an empty cell.
      ltrim: header.delimiter !== "\t",
      relax_quotes: true,
      relax_column_count: true,
      on_record: (cells, context) => {
        rows.push({ cells: cells.map((cell) => cell.trim()), line });
        line = header.line + context.lines + 1;
        return null;
      },
    });
  } catch (error) {
    const unclosed = (error as CsvError).code === "CSV_QUOTE_NOT_CLOSED";
    const cause = unclosed ? "a quotation mark opens a cell and is never closed" : messageOf(error);
    throw invalid({ file, line }, cause, 'Put such a cell in quotes, and write each " inside it as "".');
  }
  return rows.filter(({ cells }) => cells.some((cell) => cell !== ""));
}

/** Each row's id, and its cell in the first of the columns `names` that the table has. `lines` must hold some text. */
export function readColumn(
  lines: string[],
  file: string,
  names: string[],
  remedy: string,
): { column: string; rows: { id: string; value: string; document?: string; line: number }[] } {
  const header = findHeader(lines, file, names, remedy);
  const { columns } = header;
  const rows = rowsBelow(header, lines, file).map(({ cells, line }) => {
    const cell = (name: string): string => cells[columns.indexOf(name)] ?? "";
    if (cells.slice(columns.length).some((extra) => extra !== "")) {
      const cause = `the row has ${cells.length} cells, and the header ${columns.length}`;
      throw invalid({ file, line }, cause, `Quote cells that hold ${excerpt(header.delimiter)}.`);
    }
    if (cell("id") === "") throw invalid({ file, line }, "the id is empty", "Give every row an id.");
    return { id: cell("id"), value: cell(header.metric), document: cell("document") || undefined, line };
  });
  return { column: header.metric, rows };
}

/** Predictions from CSV or TSV. */
export function fromTable(lines: string[], file: string, metric = "correct"): Omit<System, "name"> {
  const remedy =
    "Give JSON Lines, or CSV or TSV with such a header. --metric names another column than `correct`.";
  const { column, rows } = readColumn(lines, file, [metric, "correct"], remedy);
  const predictions = rows.map(({ id, value, document, line }) => ({
    id,
    document,
    correct: parseOutcome(value, column, { file, line }),
    line,
  }));
  return { predictions, metric: column };
}
