export const count = (value: number): string => Math.round(value).toLocaleString("en");

export const percent = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;

/** Aligns columns: the first to the left, the rest to the right. */
export function table(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])))
      .join("  ")
      .trimEnd(),
  );
}
