import { enforceLimit, excerpt, type Place, ReferentError } from "@referent/common";
import { emptyFile, type Line, readLines, type Source, sources } from "@referent/common/node";
import type { ChainMention, TokenisedDocument } from "../documents/tokenised.ts";

const BEGIN = /^#\s*begin document\s*\(?(.*?)\)?(?:;\s*part\s*(\d+))?$/;
const COLUMNS = { word: 3, tag: 4, speaker: 9 };
/** `(3` opens a mention of chain 3, `3)` closes it, and `(3)` does both. */
const BRACKET = /^(\()?(\d+)(\))?$/;

/** OntoNotes' spellings of punctuation. */
const SPELLINGS = new Map(
  Object.entries({
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "/.": ".",
    "/?": "?",
    "/-": "-",
  }),
);

function invalid({ file, line }: Place, cause: string): ReferentError {
  const remedy = "Mend the line, or copy the file from the corpus again.";
  return new ReferentError({ code: "CONLL_INVALID", file, line, cause, remedy });
}

/** Lines arrive without trailing spaces, so a row whose last column is empty, as in LitBank, ends one short. */
function bracketsOf(fields: string[], place: Place): RegExpExecArray[] {
  const last = fields.length > COLUMNS.word + 1 ? fields[fields.length - 1] : "-";
  if (!/^\(?\d/.test(last) || !/[()]/.test(last)) return [];
  return last.split("|").map((text) => {
    const bracket = BRACKET.exec(text);
    if (bracket?.[1] || bracket?.[3]) return bracket;
    throw invalid(place, `cannot read the chains ${excerpt(last)}`);
  });
}

function readMentions(rows: { fields: string[]; place: Place }[]): ChainMention[] {
  const mentions: ChainMention[] = [];
  /** By chain, innermost last. */
  const open = new Map<string, number[]>();
  for (const [position, { fields, place }] of rows.entries()) {
    for (const [, opens, chain, closes] of bracketsOf(fields, place)) {
      const starts = open.get(chain) ?? [];
      open.set(chain, starts);
      if (opens) starts.push(position);
      if (!closes) continue;
      const start = starts.pop();
      if (start === undefined) throw invalid(place, `a mention of chain ${chain} closes, and none is open`);
      mentions.push({ chain, start, end: position + 1 });
    }
  }
  for (const [chain, [start]] of open) {
    if (start !== undefined) throw invalid(rows[start].place, `a mention of chain ${chain} never closes`);
  }
  return mentions;
}

function readPart(begin: Line, lines: Line[]): TokenisedDocument {
  const [, name = "", part = "0"] = BEGIN.exec(begin.text) ?? [];
  const rows: { fields: string[]; place: Place }[] = [];
  const sentences: TokenisedDocument["sentences"] = [];
  const gaps = new Map<number, string>();
  for (const [i, place] of lines.entries()) {
    if (place.text === "") continue;
    const fields = place.text.trim().split(/[ \t]+/);
    if (fields.length <= COLUMNS.word || !/^\d+$/.test(fields[COLUMNS.word - 1])) {
      throw invalid(
        place,
        `expected a document, part, word number and word, and found ${excerpt(place.text)}`,
      );
    }
    if (i === 0 || lines[i - 1].text === "") {
      // A new speaker's turn is a new paragraph.
      if (fields[COLUMNS.speaker] !== rows.at(-1)?.fields[COLUMNS.speaker]) gaps.set(rows.length, "\n\n");
      sentences.push({ start: rows.length, end: rows.length });
    }
    const sentence = sentences[sentences.length - 1];
    sentence.end = rows.push({ fields, place });
    enforceLimit("sentence", sentence.end - sentence.start, "the sentence has", place);
  }
  if (rows.length === 0) throw invalid(begin, "this document has no words");
  const tags = rows.map(({ fields }) => fields[COLUMNS.tag] ?? "_");
  return {
    file: begin.file,
    id: `${name}:${Number(part)}`,
    document: name,
    tokens: rows.map(({ fields }) => SPELLINGS.get(fields[COLUMNS.word]) ?? fields[COLUMNS.word]),
    sentences,
    gaps,
    tags: tags.some((tag) => tag.startsWith("NN")) ? tags : undefined,
    mentions: readMentions(rows),
  };
}

async function* partsOf(source: Source): AsyncGenerator<TokenisedDocument> {
  let open: { begin: Line; lines: Line[] } | undefined;
  let found = false;
  for await (const line of readLines(source)) {
    if (/^#\s*begin document/.test(line.text)) {
      if (open) break;
      open = { begin: line, lines: [] };
    } else if (open && /^#\s*end document/.test(line.text)) {
      yield readPart(open.begin, open.lines);
      [open, found] = [undefined, true];
    } else if (open) open.lines.push(line);
    else if (line.text !== "")
      throw invalid(line, `expected #begin document, and found ${excerpt(line.text)}`);
  }
  if (open) throw invalid(open.begin, "this document has no #end document");
  if (!found) throw emptyFile(source.file, "documents");
}

/** The columns of the CoNLL-2012 shared task, as OntoNotes has them. Each part is a document. */
export async function* readConll2012(paths: readonly string[]): AsyncGenerator<TokenisedDocument> {
  const accept = (name: string): boolean => /[._]conll$/i.test(name) && !/auto_conll$/i.test(name);
  for await (const source of sources(paths, { accept, expected: ".conll or _gold_conll files" }))
    yield* partsOf(source);
}
