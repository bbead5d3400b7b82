import { basename } from "node:path";
import type { Corrections } from "@referent/cast";
import { UsageError, validate } from "@referent/common";
import { writeFolder } from "@referent/common/node";
import type { ScriptResult } from "@referent/views";
import type { CharactersResult } from "@referent/views/characters";
import type { Table } from "@referent/views/csv";
import type { ScriptFormat } from "@referent/views/files";
import { z } from "zod";
import { castAsYaml } from "./cast-file.ts";

export interface FolderOptions {
  /** Names the book, in the first column of each table and at the top of its page. */
  file?: string;
}

export interface ScriptFolderOptions extends FolderOptions, Pick<Corrections, "fixed"> {
  /** The format of the chapters. By default `html`. */
  as?: ScriptFormat;
}

const formatSchema = z.object({ as: z.enum(["ssml", "html", "txt", "jsonl"]) });
const INVALID = { code: "OPTION_INVALID", remedy: "Choose one of those formats.", errorClass: UsageError };

async function write(
  folder: string,
  files: Map<string, string>,
  tables: Map<string, Table>,
  file: string,
): Promise<string[]> {
  const { tableToCsv } = await import("@referent/views/csv");
  for (const [name, table] of tables) {
    const { header, rows } = tableToCsv(table, file);
    files.set(name, header + rows);
  }
  await writeFolder(folder, files);
  return [...files.keys()];
}

/**
 * Writes a file for each chapter, the cast sheet, the doubtful lines, and a cast file that keeps `fixed`. The folder
 * must be new or empty. It gives the names of the files.
 *
 * @example
 * await writeScript("audio", await script(novel), { as: "ssml" });
 */
export async function writeScript(
  folder: string,
  result: ScriptResult,
  { as = "html", file = "Book", fixed }: ScriptFolderOptions = {},
): Promise<string[]> {
  validate(formatSchema, { as }, INVALID);
  const { scriptFiles, scriptTables } = await import("@referent/views/files");
  const files = scriptFiles(result, as, basename(file));
  files.set("cast.yaml", await castAsYaml({ cast: result.characters, narration: result.narration, fixed }));
  return write(folder, files, scriptTables(result), file);
}

/**
 * Writes the tables, the two networks and a page to look at. The folder must be new or empty. It gives the names of
 * the files.
 *
 * @example
 * await writeCharacters("study", await characters(novel), { file: "novel.txt" });
 */
export async function writeCharacters(
  folder: string,
  result: CharactersResult,
  { file = "Book" }: FolderOptions = {},
): Promise<string[]> {
  const { studyFiles, studyTables } = await import("@referent/views/files");
  return write(folder, studyFiles(result, basename(file)), studyTables(result), file);
}
