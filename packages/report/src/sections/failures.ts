import type { Table } from "../model.ts";

/** None where nothing failed. */
export function failureTables(what: "Run" | "Trial", failures: [name: string, error?: string][]): Table[] {
  if (failures.length === 0) return [];
  return [
    {
      type: "table",
      id: "failures",
      title: `Failed ${what.toLowerCase()}s`,
      columns: [what, "Error"].map((label) => ({ label, words: true })),
      rows: failures.map(([name, error = "No error was recorded."]) => [{ text: name }, { text: error }]),
      notes: ["These are in none of the scores above."],
    },
  ];
}
