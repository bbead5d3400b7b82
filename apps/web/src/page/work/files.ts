// What can be taken away. The scripts, the tables and the cast file are the command line's own.
import { enforceLimit, parseConfig } from "@referent/common";
import { tableToCsv, toCsv } from "@referent/views/csv";
import { type ScriptFormat, scriptFiles, scriptTables } from "@referent/views/files";
import { strToU8, zipSync } from "fflate";
import type { CharactersResult, Corrections } from "referent";
import { castAsYaml, castIn, charactersFolder, type Reviewed, scriptFolder } from "referent/review";
import { answerRows } from "../../answer-rows.ts";

export type FileKind = "script" | ScriptFormat | "sheet" | "cast" | "study" | "csv" | "json";

export interface FileRequest {
  kind: FileKind;
  /** Of the book. */
  name: string;
}

export interface MadeFile {
  /** Follows the book's name in the file's. */
  ending: string;
  type: string;
  content: string | Uint8Array;
}

interface Made {
  text: string;
  answers: Reviewed;
  corrections: Corrections;
  characters(): Promise<CharactersResult>;
}

/** A spreadsheet reads UTF-8 only after a byte-order mark. */
const asCsv = (ending: string, rows: string): MadeFile => ({
  ending,
  type: "text/csv",
  content: `\ufeff${rows}`,
});

const asZip = (ending: string, folder: Map<string, string>): MadeFile => ({
  ending: `${ending}.zip`,
  type: "application/zip",
  content: zipSync(Object.fromEntries(Array.from(folder, ([name, content]) => [name, strToU8(content)]))),
});

function answersAsCsv({ analysis }: Reviewed): string {
  const { chapters } = analysis;
  let chapter = -1;
  const records = answerRows(analysis).map(({ start, end, kind, text, answer, score }) => {
    while (chapters[chapter + 1]?.start <= start) chapter++;
    return [chapters[chapter]?.title, start, end, kind, text, answer, score];
  });
  return toCsv([["chapter", "start", "end", "kind", "text", "answer", "score"], ...records]);
}

export async function fileOf({ kind, name }: FileRequest, made: Made): Promise<MadeFile> {
  const { text, answers, corrections } = made;
  const naming = { file: name, title: name };
  switch (kind) {
    case "script": {
      const content = [...scriptFiles(answers.script, "txt", name).values()].join("\n");
      return { ending: "script.txt", type: "text/plain", content };
    }
    case "sheet": {
      const [sheet] = scriptTables(answers.script).values();
      const { header, rows } = tableToCsv(sheet, name);
      return asCsv("cast.csv", header + rows);
    }
    case "cast":
      return { ending: "cast.yaml", type: "application/yaml", content: await castAsYaml(corrections) };
    case "study":
      return asZip("characters", await charactersFolder(await made.characters(), naming));
    case "csv":
      return asCsv("csv", answersAsCsv(answers));
    case "json": {
      const { edits, ...analysis } = answers.analysis;
      return { ending: "json", type: "application/json", content: JSON.stringify({ text, ...analysis }) };
    }
    default:
      return asZip(kind, await scriptFolder(answers.script, kind, naming, corrections.fixed));
  }
}

export async function readCastFile(file: File): Promise<Corrections> {
  enforceLimit("config", file.size, "this file has", { file: file.name });
  return castIn(await parseConfig(await file.text(), file.name));
}
