// The Project Dialogism Novel Corpus: a folder a novel, with its text, its quotations and its cast.
import { basename, dirname, resolve } from "node:path";
import {
  enforceLimit,
  excerpt,
  messageOf,
  type Place,
  ReferentError,
  type Skips,
  skip,
} from "@referent/common";
import { readText, type Source, sources } from "@referent/common/node";
import type { Span } from "@referent/text";
import { parse } from "csv-parse/sync";
import {
  BOOK_FORMAT_VERSION,
  type MarkedCharacter,
  type MarkedQuotation,
  QUOTATION_TYPES,
} from "../documents/example.ts";
import type { Passage } from "./gap.ts";
import { referencesOf, stringsOf } from "./pdnc-mentions.ts";

const FILES = ["novel_text.txt", "quotation_info.csv", "character_info.csv"];
const NOBODY = /^_(group|unknowable)$/i;
const GENDERS = new Map<string, MarkedCharacter["gender"]>([
  ["M", "male"],
  ["F", "female"],
]);

interface Content {
  file: string;
  text: string;
}

interface Row extends Place {
  cells: Record<string, string>;
}

function invalid({ file, line }: Place, cause: string): ReferentError {
  const remedy = `Copy the novel's folder from PDNC again. It needs ${FILES.join(", ")}.`;
  return new ReferentError({ code: "PDNC_INVALID", file, line, cause, remedy });
}

function rowsOf({ file, text }: Content, columns: string[]): Row[] {
  let records: { record: Row["cells"]; info: { lines: number } }[];
  try {
    records = parse(text.replace(/\r\n?/g, "\n"), {
      columns: true,
      info: true,
      skip_empty_lines: true,
      trim: true,
    });
  } catch (error) {
    throw invalid(
      { file, line: (error as { lines?: number }).lines },
      `this is not CSV: ${excerpt(messageOf(error))}`,
    );
  }
  if (records.length === 0) throw invalid({ file }, "the file has no rows");
  const missing = columns.find((column) => !(column in records[0].record));
  if (missing) throw invalid({ file, line: 1 }, `the header lacks ${missing}`);
  return records.map(({ record, info }) => ({ file, line: info.lines, cells: record }));
}

const spelt = (name: string): string => (/^_?narr$/i.test(name) ? "Narrator" : name);

function toCharacter(row: Row): MarkedCharacter {
  const { "Main Name": name, Aliases: aliases, Gender: gender } = row.cells;
  if (name === "") throw invalid(row, "this character has no name");
  return {
    name: spelt(name),
    aliases: stringsOf(aliases).filter(Boolean).map(spelt).sort(),
    gender: GENDERS.get(gender),
  };
}

/** The spans count code points, whatever their column's name says, and JavaScript counts UTF-16 units. */
function offsetsOf(text: string): number[] {
  const offsets = [0];
  for (const character of text) offsets.push(offsets[offsets.length - 1] + character.length);
  return offsets;
}

function partsOf(row: Row, offsets: number[]): Span[] {
  const cell = row.cells.quoteByteSpans;
  const pairs = Array.from(cell.matchAll(/\[\s*(\d+),\s*(\d+)\s*\]/g), ([, start, end]) => [
    Number(start),
    Number(end),
  ]);
  if (pairs.length === 0) throw invalid(row, `expected spans such as [[0, 12]], and found ${excerpt(cell)}`);
  if (pairs.some(([start, end]) => end < start || end >= offsets.length))
    throw invalid(row, `the spans ${excerpt(cell)} do not fit the novel's text`);
  return pairs.flatMap(([start, end]) => (start < end ? { start: offsets[start], end: offsets[end] } : []));
}

/** An edited text would shift every label without a sign. A few of the corpus's own spans are out, so those are let by. */
function refuseShifted(rows: Row[], text: string, offsets: number[]): void {
  const shifted = rows.filter((row) => {
    const [part] = partsOf(row, offsets);
    const [found, expected] = [part ? text.slice(part.start, part.end) : "", row.cells.quoteText];
    return !expected.replace(/\s/g, "").startsWith(found.replace(/\s/g, ""));
  });
  if (shifted.length > rows.length / 4)
    throw invalid(shifted[0], "the spans miss their quotations, so the novel's text has changed");
}

function toNovel(folder: string, [novel, quotationFile, castFile]: Content[], skipped: Skips): Passage {
  // The corpus was annotated with one character for each line break.
  const text = novel.text.replace(/\r\n?/g, "\n");
  enforceLimit("text", text.length, "the text has", { file: novel.file });
  const characters = rowsOf(castFile, ["Main Name", "Aliases", "Gender"])
    .map(toCharacter)
    .filter(({ name }) => !NOBODY.test(name));
  const indices = new Map([
    ...characters.flatMap(({ aliases }, i) => aliases.map((alias) => [alias, i] as const)),
    ...characters.map(({ name }, i) => [name, i] as const),
  ]);
  function indexOf(written: string): number | null {
    const name = spelt(written);
    if (NOBODY.test(name) || name === "") return null;
    if (!indices.has(name)) indices.set(name, characters.push({ name, aliases: [] }) - 1);
    return indices.get(name) ?? null;
  }
  const offsets = offsetsOf(text);
  const rows = rowsOf(quotationFile, ["quoteText", "quoteByteSpans", "speaker", "addressees", "quoteType"]);
  refuseShifted(rows, text, offsets);
  const quotations = rows.flatMap((row): MarkedQuotation[] => {
    const { speaker, addressees, quoteType } = row.cells;
    const parts = partsOf(row, offsets);
    if (parts.length === 0) skip(skipped, "an empty quotation", `${row.file}:${row.line}`);
    const quotation = {
      parts,
      speaker: indexOf(speaker),
      addressees: stringsOf(addressees).flatMap((name) => indexOf(name) ?? []),
      type: QUOTATION_TYPES.find((type) => type === quoteType.toLowerCase()),
    };
    return parts.length > 0 ? [quotation] : [];
  });
  const labelled = rows.map((row) => ({
    cells: row.cells,
    parts: partsOf(row, offsets),
    refuse: (cause: string) => invalid(row, cause),
  }));
  const references = referencesOf(labelled, text, offsets).map((reference) => {
    const name = spelt(reference.character);
    return { ...reference, character: characters[indices.get(name) ?? -1]?.name ?? name };
  });
  const id = basename(resolve(folder));
  return {
    file: novel.file,
    formatVersion: BOOK_FORMAT_VERSION,
    kind: "document",
    id,
    text,
    characters,
    quotations,
    references,
  };
}

async function contentOf(source: Source): Promise<Content> {
  return { file: source.file, text: await readText(source) };
}

export async function* readPdnc(paths: readonly string[], skipped: Skips): AsyncGenerator<Passage> {
  const indexOf = (name: string): number => FILES.indexOf(basename(name).toLowerCase());
  const filter = { accept: (name: string) => indexOf(name) >= 0, expected: FILES.join(", ") };
  const unfinished = new Map<string, Content[]>();
  for await (const source of sources(paths, filter)) {
    const folder = dirname(source.file);
    if (indexOf(source.name) < 0) throw invalid(source, "this is none of a novel's three files");
    const contents = unfinished.get(folder) ?? [];
    unfinished.set(folder, contents);
    contents[indexOf(source.name)] = await contentOf(source);
    if (!FILES.every((_, i) => contents[i])) continue;
    unfinished.delete(folder);
    yield toNovel(folder, contents, skipped);
  }
  for (const [folder, contents] of unfinished)
    throw invalid({ file: folder }, `found no ${FILES.find((_, i) => !contents[i])} in this folder`);
}
