import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { refuseExisting, writeAtomic, writeJson } from "@referent/common/node";
import { z } from "zod";
import { toCsv } from "./formats/csv.ts";
import { toHtml } from "./formats/html.ts";
import { toLatex } from "./formats/latex.ts";
import { toMarkdown } from "./formats/markdown.ts";
import { type Report, tablesOf } from "./model.ts";
import { readStored } from "./stored/read.ts";

export const HTML_FILE = "report.html";

/** Lists the files that a report wrote, which are the only ones that the next may replace or delete. */
const MANIFEST = ".report.json";
const MANIFEST_VERSION = 1;

const manifestSchema = z.object({
  formatVersion: z.literal(MANIFEST_VERSION),
  files: z.array(z.string().regex(/^(report\.(html|md)|csv\/[a-z0-9.-]+\.csv|latex\/[a-z0-9.-]+\.tex)$/)),
});

function render(report: Report): Map<string, string> {
  const files = new Map([
    [HTML_FILE, toHtml(report)],
    ["report.md", toMarkdown(report)],
  ]);
  for (const section of report.sections) {
    for (const table of tablesOf(section)) {
      const name = `${section.id}.${table.id}`;
      files.set(`csv/${name}.csv`, toCsv(table));
      files.set(`latex/${name}.tex`, toLatex({ ...table, title: `${section.title}. ${table.title}` }, name));
    }
  }
  return files;
}

/** Returns the paths written. Nothing is written if any of them holds a file that no report wrote. */
export async function writeFiles(report: Report, folder: string): Promise<string[]> {
  const files = render(report);
  const names = [...files.keys()];
  const manifest = join(folder, MANIFEST);
  const earlier = existsSync(manifest) ? (await readStored(manifest, manifestSchema)).files : [];
  for (const name of names) refuseExisting(join(folder, name), { overwrite: earlier.includes(name) });
  const claim = (claimed: string[]): Promise<void> =>
    writeJson(manifest, { formatVersion: MANIFEST_VERSION, files: claimed }, { overwrite: true });
  const stale = earlier.filter((name) => !files.has(name));
  // Claimed first, so that an interrupted report can be written again.
  await claim([...names, ...stale]);
  for (const [name, content] of files) await writeAtomic(join(folder, name), content, { overwrite: true });
  for (const name of stale) await rm(join(folder, name), { force: true });
  await claim(names);
  return names.map((name) => join(folder, name));
}
