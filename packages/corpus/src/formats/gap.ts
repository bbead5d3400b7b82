import { excerpt, type Place, ReferentError } from "@referent/common";
import { emptyFile, readLines, type Source, sources } from "@referent/common/node";
import type { Span } from "@referent/text";
import { DOCUMENT_FORMAT_VERSION, type DocumentExample, type MarkedEntity } from "../documents/example.ts";

const COLUMNS = "ID Text Pronoun Pronoun-offset A A-offset A-coref B B-offset B-coref".split(" ");

/** An example and the file that it came from. */
export type Passage = DocumentExample & { file: string };

function invalid({ file, line }: Place, cause: string): ReferentError {
  const remedy = "Copy the file from the corpus again. A spreadsheet may have changed its quotation marks.";
  return new ReferentError({ code: "GAP_INVALID", file, line, cause, remedy });
}

function toPassage(cell: (column: string) => string, place: Place & { file: string }): Passage {
  const text = cell("Text");
  function spanOf(column: string): Span {
    const [words, offset] = [cell(column), cell(`${column}-offset`)];
    // GAP counts code points, and JavaScript counts UTF-16 units.
    const start = [...text].slice(0, Number(offset)).join("").length;
    const isThere = /^\d+$/.test(offset) && words !== "" && text.startsWith(words, start);
    if (isThere) return { start, end: start + words.length };
    throw invalid(place, `the text does not have ${excerpt(words)} at offset ${excerpt(offset)}`);
  }
  function corefers(name: string): boolean {
    const answer = cell(`${name}-coref`);
    if (/^(true|false)$/i.test(answer)) return /^true$/i.test(answer);
    throw invalid(place, `${name}-coref is ${excerpt(answer)}, where TRUE or FALSE is needed`);
  }
  const [pronoun, names] = [spanOf("Pronoun"), ["A", "B"]];
  const chains = [
    [pronoun, ...names.filter(corefers).map(spanOf)],
    ...names.filter((name) => !corefers(name)).map((name) => [spanOf(name)]),
  ];
  const toEntity = (mentions: Span[]): MarkedEntity => ({
    type: "person",
    mentions: mentions.sort((a, b) => a.start - b.start),
  });
  return {
    file: place.file,
    formatVersion: DOCUMENT_FORMAT_VERSION,
    kind: "document",
    id: cell("ID"),
    text,
    entities: chains.map(toEntity),
    question: { pronoun, names: names.map(spanOf) },
  };
}

/** Quotation marks are text here, so a row is simply split at its tabs. */
async function* passagesOf(source: Source): AsyncGenerator<Passage> {
  let header: string[] | undefined;
  let found = false;
  for await (const line of readLines(source)) {
    if (line.text === "") continue;
    const fields = line.text.split("\t");
    const columns = header ?? fields.map((name) => name.trim().toLowerCase());
    const raw = (column: string): string => fields[columns.indexOf(column.toLowerCase())] ?? "";
    // Offsets count the text's own spaces.
    const cell = (column: string): string => (column === "Text" ? raw(column) : raw(column).trim());
    const missing = COLUMNS.find((column) => cell(column) === "");
    if (missing) throw invalid(line, header ? `this row has no ${missing}` : `the header lacks ${missing}`);
    if (header) yield toPassage(cell, line);
    [found, header] = [header !== undefined, columns];
  }
  if (!found) throw emptyFile(source.file, "passages");
}

/** GAP's passages, each with a pronoun and two names that it may refer to. */
export async function* readGap(paths: readonly string[]): AsyncGenerator<Passage> {
  const filter = { accept: (name: string) => /\.tsv$/i.test(name), expected: ".tsv files" };
  for await (const source of sources(paths, filter)) yield* passagesOf(source);
}
