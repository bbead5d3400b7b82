import { enforceLimit, excerpt, LIMITS, type Place, ReferentError } from "@referent/common";
import { emptyFile, readLines, type Source } from "@referent/common/node";
import type { Span } from "@referent/text";

export interface Row {
  line: number;
  /** Its index in the document's tokens. An empty node has that of the next token. */
  position: number;
  /** An empty node such as `8.1`, which is no token. */
  empty: boolean;
  fields: string[];
}

export interface ConlluDocument {
  file: string;
  /** From `# newdoc id`. */
  id?: string;
  /** The `# global.…` comments in force, by the name after the dot. */
  globals: Map<string, string>;
  columns: string[];
  rows: Row[];
  tokens: string[];
  sentences: Span[];
  /** What stands before a token, by its position, where `SpaceAfter=No`, a range or `# newpar` says. */
  gaps: Map<number, string>;
}

const STANDARD_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split(" ");

export function invalidConllu({ file, line }: Place, cause: string): ReferentError {
  return new ReferentError({
    code: "CONLLU_INVALID",
    file,
    line,
    cause,
    remedy: "Mend the line, or copy the file from the corpus again.",
  });
}

/**
 * Tabs separate where they give the right count, since a word may hold a space. CoNLL-UA pads with spaces,
 * and leaves its last column, NOM_SEM, blank on most rows.
 */
function splitRow(text: string, columns: string[], place: Place): string[] {
  const count = columns.length;
  const fits = ({ length }: string[]): boolean =>
    length === count || (length === count - 1 && columns[length] === "NOM_SEM");
  const byTab = text.split("\t").map((field) => field.trim() || field);
  const fields = fits(byTab) && !byTab.includes("") ? byTab : text.trim().split(/[ \t]+/);
  if (fits(fields)) return fields.length < count ? [...fields, "_"] : fields;
  throw invalidConllu(place, `expected ${count} columns, and found ${fields.length} in ${excerpt(text)}`);
}

/** The words of a range such as `3-4` are written together. Called before the row's words are added. */
function noteSpacing({ columns, tokens, gaps }: ConlluDocument, fields: string[]): void {
  if (fields[0].includes(".")) return;
  const [first, last = first] = fields[0].split("-").map(Number);
  const words = Math.min(last - first + 1, LIMITS.sentence.most);
  const isJoined = /(^|\|)SpaceAfter=No/.test(fields[columns.indexOf("MISC")] ?? "");
  for (let i = 1; i < words + Number(isJoined); i++) gaps.set(tokens.length + i, "");
}

/** Streams the documents of a CoNLL-U or CoNLL-U Plus file. Ranges such as `3-4` are left out. */
export async function* readConllu(source: Source): AsyncGenerator<ConlluDocument> {
  const { file } = source;
  const begin = (from?: ConlluDocument): ConlluDocument => ({
    file,
    globals: new Map(from?.globals),
    columns: from?.columns ?? STANDARD_COLUMNS,
    rows: [],
    tokens: [],
    sentences: [],
    gaps: new Map(),
  });
  let document = begin();
  let found = false;
  let inSentence = false;
  for await (const place of readLines(source)) {
    const text = place.text.trimStart();
    if (text === "" || text[0] === "#") {
      const [, key = "", value = ""] = /^#\s*(newdoc|global\.\w+)(?:\s+id)?\s*=?\s*(.*)$/s.exec(text) ?? [];
      if (key !== "" && document.tokens.length > 0) {
        yield document;
        document = begin(document);
      }
      if (/^#\s*newpar\b/.test(text)) document.gaps.set(document.tokens.length, "\n\n");
      if (key === "newdoc") document.id = value || undefined;
      if (key === "global.columns") document.columns = value.toUpperCase().split(/\s+/);
      if (key.startsWith("global.")) document.globals.set(key.slice("global.".length), value);
      if (key !== "" || text === "" || /^#\s*sent_id/.test(text)) inSentence = false;
      continue;
    }
    const { columns, rows, tokens, sentences } = document;
    if (columns[0] !== "ID" || !columns.includes("FORM")) {
      throw invalidConllu(place, "global.columns must start with ID and name FORM");
    }
    const fields = splitRow(text, columns, place);
    const [id] = fields;
    if (!/^\d+([-.]\d+)?$/.test(id)) throw invalidConllu(place, `${excerpt(id)} is not a token id`);
    noteSpacing(document, fields);
    if (id.includes("-")) continue;
    const empty = id.includes(".");
    rows.push({ line: place.line, position: tokens.length, empty, fields });
    if (empty) continue;
    // Only in CoNLL-U Plus may ids run through the document.
    if (!inSentence && id !== "1" && columns === STANDARD_COLUMNS) {
      throw invalidConllu(place, `a sentence starts here, and its first token is numbered ${id}`);
    }
    if (!inSentence || id === "1") sentences.push({ start: tokens.length, end: tokens.length });
    const sentence = sentences[sentences.length - 1];
    sentence.end = tokens.push(fields[columns.indexOf("FORM")]);
    enforceLimit("sentence", sentence.end - sentence.start, "the sentence has", place);
    [found, inSentence] = [true, true];
  }
  if (!found) throw emptyFile(file, "sentences");
  if (document.tokens.length > 0) yield document;
}
