import { join } from "node:path";
import { UsageError } from "@referent/common";
import { readText, sources } from "@referent/common/node";

/** The text of every file at `path` below the data folder, the script's argument, in name order. */
export async function* texts(path: string, names = /./): AsyncGenerator<string> {
  const folder = process.argv[2];
  if (folder === undefined) {
    throw new UsageError({
      code: "NO_DATA_FOLDER",
      cause: "No data folder was given.",
      remedy: "Name the folder that holds treebanks/, lambada/ and cbt/.",
    });
  }
  for await (const source of sources([join(folder, path)])) {
    if (names.test(source.name)) yield await readText(source);
  }
}

export async function allTexts(path: string, names?: RegExp): Promise<string[]> {
  const all: string[] = [];
  for await (const text of texts(path, names)) all.push(text);
  return all;
}
