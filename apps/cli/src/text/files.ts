import { readdir, stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { ReferentError, type Skips, skip } from "@referent/common";
import { explainSystemError, fileSource, type Source, standardInput } from "@referent/common/node";
import { formatOfName } from "@referent/text";

export interface Files {
  /** In order. A folder that cannot be read, or that holds no text, stands here as its error. */
  found: (Source | ReferentError)[];
  /** Whether results must say which file they are from. */
  several: boolean;
  skipped: Skips;
}

/** Puts chapter2 before chapter10. */
const inReadingOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A file that cannot be opened is listed all the same, and fails alone when its turn comes. */
async function* walk(folder: string, skipped: Skips, top = folder): AsyncGenerator<Source | ReferentError> {
  try {
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => inReadingOrder(a.name, b.name))) {
      const source = fileSource(join(folder, entry.name), relative(top, join(folder, entry.name)));
      if (/^(\.|__MACOSX$)/.test(entry.name)) continue;
      if (entry.isDirectory()) yield* walk(source.file, skipped, top);
      else if (formatOfName(source.name)) yield source;
      else skip(skipped, "file that has no extension of a format that is read", source.file);
    }
  } catch (thrown) {
    const error = explainSystemError(thrown, folder);
    if (!(error instanceof ReferentError)) throw error;
    yield error;
  }
}

/** The texts that a command's arguments name: files, folders at any depth, and `-` or nothing for standard input. */
export async function findFiles(paths: string[]): Promise<Files> {
  const files: Files = { found: [], several: paths.length > 1, skipped: {} };
  for (const path of paths.length > 0 ? paths : ["-"]) {
    if (path === "-" || !(await stat(path).catch(() => undefined))?.isDirectory()) {
      files.found.push(path === "-" ? standardInput() : fileSource(path));
      continue;
    }
    files.several = true;
    const before = files.found.length;
    for await (const one of walk(path, files.skipped)) files.found.push(one);
    if (files.found.length > before) continue;
    const cause = "found no file here with an extension such as .txt, .md, .html, .epub, .docx, .pdf or .srt";
    const remedy = "Check the path, or name the files one by one.";
    files.found.push(new ReferentError({ code: "NO_INPUT_FILES", file: path, cause, remedy }));
  }
  return files;
}
