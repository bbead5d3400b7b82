// The files of `script --out` and `characters --out`, by their names.
import type { Corrections } from "@referent/cast";
import type { ScriptResult } from "@referent/views";
import type { CharactersResult } from "@referent/views/characters";
import type { Table } from "@referent/views/csv";
import type { ScriptFormat } from "@referent/views/files";
import { castAsYaml } from "./cast-text.ts";

export type Folder = Map<string, string>;

/** `file` is in the first column of each table, and `title` at the top of a page. */
interface Naming {
  file: string;
  title: string;
}

async function withTables(files: Folder, tables: Map<string, Table>, file: string): Promise<Folder> {
  const { tableToCsv } = await import("@referent/views/csv");
  for (const [name, table] of tables) {
    const { header, rows } = tableToCsv(table, file);
    files.set(name, header + rows);
  }
  return files;
}

export async function scriptFolder(
  result: ScriptResult,
  as: ScriptFormat,
  { file, title }: Naming,
  fixed: Corrections["fixed"],
): Promise<Folder> {
  const { scriptFiles, scriptTables } = await import("@referent/views/files");
  const files = scriptFiles(result, as, title);
  files.set("cast.yaml", await castAsYaml({ cast: result.characters, narration: result.narration, fixed }));
  return withTables(files, scriptTables(result), file);
}

export async function charactersFolder(result: CharactersResult, { file, title }: Naming): Promise<Folder> {
  const { studyFiles, studyTables } = await import("@referent/views/files");
  return withTables(studyFiles(result, title), studyTables(result), file);
}
