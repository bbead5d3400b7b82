import { readFileSync } from "node:fs";

/** The rows of one of the papers' tables, with their cells by column name. No cell holds a comma. */
export function publishedRows(name: string): Record<string, string>[] {
  const [columns, ...rows] = readFileSync(new URL(`../published/${name}.csv`, import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(columns.map((column, i) => [column, row[i]])));
}
