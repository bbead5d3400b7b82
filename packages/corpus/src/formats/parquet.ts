import { messageOf, ReferentError } from "@referent/common";
import { type Line, readBytes, type Source } from "@referent/common/node";

export const isParquet = (source: Source): boolean => /\.(parquet|parq|pq)$/i.test(source.name);

/** One text column of a Parquet file, with each row's number as its line. */
export async function readParquetColumn(source: Source, column: string): Promise<Line[]> {
  const { file } = source;
  const { parquetReadObjects } = await import("hyparquet");
  const bytes = new Uint8Array(await readBytes(source)).buffer;
  const rows = await parquetReadObjects({ file: bytes }).catch((error: unknown) => {
    throw new ReferentError({
      code: "PARQUET_UNREADABLE",
      file,
      cause: `cannot read this as Parquet (${messageOf(error)})`,
      remedy: "Check that the file is complete, and compressed with Snappy or not at all.",
    });
  });
  return rows.map((row, index) => {
    const text = row[column];
    if (typeof text === "string") return { text, file, line: index + 1 };
    throw new ReferentError({
      code: "PARQUET_NO_TEXT",
      file,
      line: index + 1,
      cause: `this row has no text in a "${column}" column (the columns are ${Object.keys(row).join(", ")})`,
      remedy: "Check that this is the right file.",
    });
  });
}
