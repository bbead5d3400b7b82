import { basename } from "node:path";
import type { Corrections } from "@referent/cast";
import { UsageError, validate } from "@referent/common";
import { writeFolder } from "@referent/common/node";
import type { ScriptResult } from "@referent/views";
import type { CharactersResult } from "@referent/views/characters";
import type { ScriptFormat } from "@referent/views/files";
import { z } from "zod";
import { charactersFolder, type Folder, scriptFolder } from "../folders.ts";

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

async function write(folder: string, files: Folder): Promise<string[]> {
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
  return write(folder, await scriptFolder(result, as, { file, title: basename(file) }, fixed));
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
  return write(folder, await charactersFolder(result, { file, title: basename(file) }));
}
