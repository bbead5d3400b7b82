import { enforceLimit, excerpt, ReferentError } from "@referent/common";
import { emptyFile, type Line, readLines, type Source } from "@referent/common/node";
import { BLANK } from "../cloze/example.ts";
import type { CorpusQuestion } from "../cloze/question.ts";
import { entitiesOf, parseTagged, splitTokens } from "../cloze/tagged-tokens.ts";
import { isParquet, listCell, readParquetRows, textCell } from "./parquet.ts";

export const CBT_CONTEXT_SENTENCES = 20;
const QUERY_NUMBER = CBT_CONTEXT_SENTENCES + 1;
const CBT_BLANK = "XXXXX";

type Place = Omit<Line, "text">;

interface Sentence {
  words: string[];
  tags: string[];
}

interface Parts {
  context: Sentence[];
  last: Sentence;
  answer: string;
  candidates: string[];
}

function malformed({ file, line }: Place, code: string, cause: string): ReferentError {
  const remedy = `A question is 20 numbered lines, then "21 query with ${CBT_BLANK}⇥answer⇥⇥a|b|…".`;
  return new ReferentError({ code, file, line, cause, remedy });
}

/** The words and tags of a line, less the number that it must begin with. */
function numbered(line: Line, number: number, tagged: boolean): Sentence {
  const { words, tags } = tagged ? parseTagged(line.text, line) : { words: splitTokens(line.text), tags: [] };
  if (words[0] !== String(number)) {
    throw malformed(
      line,
      "CBT_LINE_NUMBER",
      `expected line ${number} of a question, found ${excerpt(line.text)}`,
    );
  }
  return { words: words.slice(1), tags: tags.slice(1) };
}

/** The query, and the answer and candidates that follow it after tabs or on a 22nd line. */
function splitQuery(lines: Line[], tagged: boolean): { query: Line; answer: string; candidates: string } {
  const line = lines[CBT_CONTEXT_SENTENCES];
  const last = lines[lines.length - 1];
  const [text, ...afterTabs] = line.text.replace(/^([ \t]*\d+)\t/, "$1 ").split("\t");
  const fields = tagged ? parseTagged(last.text, last).words : afterTabs.map((field) => field.trim());
  const [answer, candidates = "", ...extra] = [fields[0], ...fields.slice(1).filter(Boolean)];
  if (!answer || extra.length > 0 || /.\|./.test(answer)) {
    throw malformed(last, "CBT_NO_ANSWER", "expected one answer and then the candidates after the query");
  }
  return { query: tagged ? line : { ...line, text }, answer, candidates };
}

function parseQuestion(lines: Line[], tagged: boolean): CorpusQuestion {
  const context = lines.slice(0, CBT_CONTEXT_SENTENCES).map((line, i) => numbered(line, i + 1, tagged));
  const { query, answer, candidates } = splitQuery(lines, tagged);
  const last = numbered(query, QUERY_NUMBER, tagged);
  const parts = { context, last, answer, candidates: candidates.split("|") };
  return assemble(parts, tagged ? "cbt-tagged" : "cbt-original", query);
}

function assemble(
  { context, last, answer, candidates }: Parts,
  edition: string,
  query: Place,
): CorpusQuestion {
  // Copies in lower case have lowered the blank too.
  const mark = last.words.includes(CBT_BLANK) ? CBT_BLANK : CBT_BLANK.toLowerCase();
  const blanks = last.words.filter((word) => word === mark).length;
  if (blanks === 0) throw malformed(query, "CBT_NO_BLANK", `the query has no ${CBT_BLANK}`);
  if (blanks > 1) throw malformed(query, "CBT_MANY_BLANKS", `the query has ${blanks} blanks`);
  const sentences = [...context, last];
  const tokens = sentences.flatMap(({ words }) => words);
  const blank = tokens.lastIndexOf(mark);
  tokens[blank] = BLANK;
  const choices = [...new Set(candidates.map((word) => word.trim()))].filter(Boolean);
  enforceLimit("candidates", choices.length, "the question has", query);
  const tags = sentences.flatMap((sentence) => sentence.tags);
  return {
    tokens,
    blank,
    answer,
    ...(choices.length > 0 && { candidates: choices }),
    ...(tags.length > 0 && { entities: entitiesOf(tags, blank) }),
    edition,
    line: query.line,
  };
}

async function* readCbtParquet(source: Source): AsyncGenerator<CorpusQuestion> {
  const untagged = (text: string): Sentence => ({ words: splitTokens(text.trim()), tags: [] });
  let found = false;
  for await (const row of readParquetRows(source)) {
    const parts = {
      context: listCell(row, "sentences").map(untagged),
      last: untagged(textCell(row, "question")),
      answer: textCell(row, "answer").trim(),
      candidates: listCell(row, "options"),
    };
    if (parts.answer === "") throw malformed(row, "CBT_NO_ANSWER", "the answer is empty");
    yield assemble(parts, "cbt-original-parquet", row);
    found = true;
  }
  if (!found) throw emptyFile(source.file, "questions");
}

/** Streams the Children's Book Test, in its original or its tagged edition, or as the Hub's Parquet. */
export async function* readCbt(source: Source): AsyncGenerator<CorpusQuestion> {
  if (isParquet(source)) return yield* readCbtParquet(source);
  let tagged: boolean | undefined;
  let lines: Line[] = [];
  for await (const line of readLines(source)) {
    if (line.text.trim() === "") continue;
    tagged ??= /^\s*1\/[A-Z]/.test(line.text);
    lines.push(line);
    if (lines.length < QUERY_NUMBER + Number(tagged)) continue;
    yield parseQuestion(lines, tagged);
    lines = [];
  }
  if (tagged === undefined) throw emptyFile(source.file, "questions");
  if (lines.length === 0) return;
  // A wrong number is the better clue: the file may be of another format altogether.
  for (const [i, line] of lines.entries()) numbered(line, i + 1, tagged);
  throw malformed(lines[lines.length - 1], "CBT_CUT_SHORT", "the file ends in the middle of a question");
}
