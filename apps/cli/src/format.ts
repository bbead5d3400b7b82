export { count, counted, percent, signedPoints as points } from "@referent/common";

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

/** The lines of a task's description of its scores. */
export const described = (parts: (string | string[][])[]): string[] =>
  parts.flatMap((part) => (typeof part === "string" ? part : table(part)));

/** As a person would say it: 45s, 3m 20s, 1h 05m. */
export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  const pad = (value: number): string => String(value).padStart(2, "0");
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${pad(whole % 60)}s`;
  return `${Math.floor(whole / 3600)}h ${pad(Math.floor(whole / 60) % 60)}m`;
}
