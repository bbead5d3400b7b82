import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { UsageError } from "@referent/common";
import { fingerprint, refuseExisting, writeAtomic, writeJson } from "@referent/common/node";
import { z } from "zod";
import { toCsv } from "./formats/csv.ts";
import { toHtml } from "./formats/html.ts";
import { toLatex } from "./formats/latex.ts";
import { toMarkdown } from "./formats/markdown.ts";
import { type Report, tablesOf } from "./model.ts";
import { readStored } from "./stored/read.ts";

export const HTML_FILE = "report.html";

/** Lists the files that a report wrote. The next may replace or delete only those that still have their hash. */
const MANIFEST = ".report.json";
const MANIFEST_VERSION = 2;

const nameSchema = z.string().regex(/^(report\.(html|md)|csv\/[a-z0-9.-]+\.csv|latex\/[a-z0-9.-]+\.tex)$/);
const manifestSchema = z.object({
  formatVersion: z.literal([1, MANIFEST_VERSION]),
  files: z.array(nameSchema),
  /** The SHA-256 of each, in no order. Version 1 has none. */
  hashes: z.array(z.string()).default([]),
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

function edited(file: string, isKnown: boolean): UsageError {
  return new UsageError({
    code: "OUTPUT_EXISTS",
    file,
    cause: `this ${isKnown ? "has" : "may have"} been edited since the last report, so nothing was written`,
    remedy: `Choose another --out, or move or delete ${isKnown ? "this file" : "the earlier report"}.`,
  });
}

/** Returns the paths written. Nothing is written if any of them holds a file that is not as a report wrote it. */
async function replaceReport(files: Map<string, string>, folder: string): Promise<string[]> {
  const names = [...files.keys()];
  const hashes = [...files.values()].map((content) => createHash("sha256").update(content).digest("hex"));
  const manifest = join(folder, MANIFEST);
  const earlier = existsSync(manifest)
    ? await readStored(manifest, manifestSchema, MANIFEST_VERSION)
    : { files: [], hashes: [] };
  const known = new Set([...earlier.hashes, ...hashes]);
  const untouched: string[] = [];
  for (const name of earlier.files) {
    const file = join(folder, name);
    if (!existsSync(file)) continue;
    if (known.has(await fingerprint(file))) untouched.push(name);
    else if (files.has(name)) throw edited(file, earlier.hashes.length > 0);
  }
  for (const name of names) refuseExisting(join(folder, name), { overwrite: untouched.includes(name) });
  const claim = (claimed: object): Promise<void> =>
    writeJson(manifest, { formatVersion: MANIFEST_VERSION, ...claimed }, { overwrite: true });
  const stale = untouched.filter((name) => !files.has(name));
  // Claimed first, so that an interrupted report can be written again.
  await claim({ files: [...names, ...stale], hashes: [...known] });
  for (const [name, content] of files) await writeAtomic(join(folder, name), content, { overwrite: true });
  for (const name of stale) await rm(join(folder, name), { force: true });
  await claim({ files: names, hashes });
  return names.map((name) => join(folder, name));
}

export const writeFiles = (report: Report, folder: string): Promise<string[]> =>
  replaceReport(render(report), folder);

/** Puts the report of one folder in another, with the same care for what is there. */
export async function copyReport(from: string, to: string): Promise<string[]> {
  const files = new Map<string, string>();
  for (const name of (await readStored(join(from, MANIFEST), manifestSchema, MANIFEST_VERSION)).files)
    files.set(name, await readFile(join(from, name), "utf8"));
  return replaceReport(files, to);
}
