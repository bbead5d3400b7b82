import { cleaned } from "@referent/common";
import { stringify } from "csv-stringify/browser/esm/sync";
import { answerRows } from "../answer-rows.ts";
import type { Book } from "../book.ts";
import { SURE } from "./corrections.ts";

export interface Export {
  label: string;
  /** Follows the text's name in the file's. */
  ending: string;
  type: string;
  of(book: Book): string;
}

function csvOf({ chapters, analysis }: Book): string {
  let chapter = -1;
  const records = answerRows(analysis).map(({ start, end, kind, text, answer, score }) => {
    while (chapters[chapter + 1]?.start <= start) chapter++;
    return [chapters[chapter]?.title, start, end, kind, text, answer, score];
  });
  // A spreadsheet would run a cell that opens with `=`, and reads UTF-8 only after a byte-order mark.
  return stringify([["chapter", "start", "end", "kind", "text", "answer", "score"], ...records], {
    escape_formulas: true,
    bom: true,
    cast: { string: cleaned },
  });
}

function scriptOf({ analysis: { script = [] } }: Book): string {
  const lines = script.flatMap(({ parts }) =>
    parts.flatMap(({ kind, prose, speaker, score }) => {
      if (kind === "other") return [];
      if (kind === "heading") return `== ${prose} ==`;
      return `${kind === "speech" ? (speaker ?? "Unknown") + ((score ?? 0) < SURE ? "?" : "") : "Narration"}: ${prose}`;
    }),
  );
  return `${lines.join("\n\n")}\n`;
}

function rewritten({ text, analysis: { edits = [] } }: Book): string {
  const pieces = edits.map(
    ({ start, replacement }, i) => text.slice(edits[i - 1]?.end ?? 0, start) + replacement,
  );
  return pieces.join("") + text.slice(edits.at(-1)?.end ?? 0);
}

const jsonOf = ({ text, chapters, analysis: { script, edits, ...analysis } }: Book): string =>
  JSON.stringify({ text, ...analysis, chapters });

export const EXPORTS: Export[] = [
  { label: "Script, with who says each line", ending: "script.txt", type: "text/plain", of: scriptOf },
  { label: "Text with names for pronouns", ending: "rewritten.txt", type: "text/plain", of: rewritten },
  { label: "Every answer, as CSV", ending: "csv", type: "text/csv", of: csvOf },
  { label: "Every answer, as JSON", ending: "json", type: "application/json", of: jsonOf },
];
