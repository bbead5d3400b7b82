import { messageOf, type Place, ReferentError } from "@referent/common";
import { type Line, readBytes, type Source } from "@referent/common/node";
import type { AsyncBuffer } from "hyparquet";

/** A row's number stands for its line. */
export interface ParquetRow extends Required<Place> {
  cells: Record<string, unknown>;
}

export const isParquet = (source: Source): boolean => /\.(parquet|parq|pq)$/i.test(source.name);

/** A plain file is read a part at a time, since a shard of novels is past the limit for whole files. */
async function openParquet(source: Source): Promise<AsyncBuffer> {
  const { asyncBufferFromFile } = await import("hyparquet");
  const onDisk = isParquet({ ...source, name: source.file })
    ? await asyncBufferFromFile(source.file).catch(() => undefined)
    : undefined;
  return onDisk ?? new Uint8Array(await readBytes(source)).buffer;
}

/** Streams a Parquet file's rows, holding one row group at a time. */
export async function* readParquetRows(source: Source): AsyncGenerator<ParquetRow> {
  const { parquetMetadataAsync, parquetReadObjects } = await import("hyparquet");
  const refuse = (error: unknown): never => {
    throw new ReferentError({
      code: "PARQUET_UNREADABLE",
      file: source.file,
      cause: `cannot read this as Parquet (${messageOf(error)})`,
      remedy: "Check that the file is complete, and compressed with Snappy or not at all.",
    });
  };
  const file = await openParquet(source);
  const metadata = await parquetMetadataAsync(file).catch(refuse);
  let line = 0;
  for (const group of metadata.row_groups) {
    const range = { rowStart: line, rowEnd: line + Number(group.num_rows) };
    for (const cells of await parquetReadObjects({ file, metadata, ...range }).catch(refuse)) {
      yield { cells, file: source.file, line: ++line };
    }
  }
}

function missingColumn({ cells, file, line }: ParquetRow, what: string, column: string): ReferentError {
  return new ReferentError({
    code: "PARQUET_NO_TEXT",
    file,
    line,
    cause: `this row has no ${what} in a "${column}" column (the columns are ${Object.keys(cells).join(", ")})`,
    remedy: "Check that this is the right file.",
  });
}

export function textCell(row: ParquetRow, column: string): string {
  const cell = row.cells[column];
  if (typeof cell === "string") return cell;
  throw missingColumn(row, "text", column);
}

export function listCell(row: ParquetRow, column: string): string[] {
  const cell = row.cells[column];
  if (Array.isArray(cell) && cell.every((item) => typeof item === "string")) return cell;
  throw missingColumn(row, "list of texts", column);
}

/** One text column of a Parquet file. */
export async function readParquetColumn(source: Source, column: string): Promise<Line[]> {
  const lines: Line[] = [];
  for await (const row of readParquetRows(source)) {
    lines.push({ text: textCell(row, column), file: row.file, line: row.line });
  }
  return lines;
}

/** Each row as a file of its own. The Hub keeps LAMBADA's novels in `text`, and CBT's books in `content`. */
export async function* parquetBooks(source: Source): AsyncGenerator<Source> {
  for await (const row of readParquetRows(source)) {
    const text = textCell(row, "content" in row.cells ? "content" : "text");
    yield {
      file: `${source.file}, row ${row.line}`,
      name: `${source.name.replace(/\.\w+$/, "")}/${row.line}`,
      async *bytes() {
        yield Buffer.from(text);
      },
    };
  }
}
