import { existsSync } from "node:fs";
import { posix } from "node:path";
import { enforceLimit, excerpt, type Place, ReferentError, type Skips, skip } from "@referent/common";
import { fileSource, type Line, readAllLines, sources } from "@referent/common/node";
import type { Span } from "@referent/text";
import type { EntityType } from "../documents/example.ts";
import type { ChainMention, TokenisedDocument } from "../documents/tokenised.ts";

const TYPES = new Map<string, EntityType>([
  ["PER", "person"],
  ["FAC", "place"],
  ["GPE", "place"],
  ["LOC", "place"],
  ["ORG", "organization"],
  ["VEH", "object"],
]);

const EXTENSION = /\.(ann|txt)((?:\.gz|\.bz2)?)$/i;

export function invalid({ file, line }: Place, cause: string): ReferentError {
  const remedy = "Take the .ann file and its .txt file from LitBank again.";
  return new ReferentError({ code: "LITBANK_INVALID", file, line, cause, remedy });
}

/** A line is a sentence, with spaces between its tokens. */
function readTokens(lines: Line[]): { tokens: string[]; sentences: Span[] } {
  const tokens: string[] = [];
  const sentences = lines
    .filter(({ text }) => text !== "")
    .map((line) => {
      const words = line.text.trim().split(/ +/);
      enforceLimit("sentence", words.length, "the sentence has", line);
      return { start: tokens.length, end: tokens.push(...words) };
    });
  return { tokens, sentences };
}

/** `fields` are the first line and token, and then the last line and token. */
export function spanAt(fields: string[], sentences: Span[], place: Place): Span {
  const positionOf = (line: string, token: string): number => {
    const sentence = /^\d+ \d+$/.test(`${line} ${token}`) ? sentences[Number(line)] : undefined;
    if (sentence && sentence.start + Number(token) < sentence.end) return sentence.start + Number(token);
    throw invalid(place, `the text has no token ${excerpt(`${token}`)} in line ${excerpt(`${line}`)}`);
  };
  const span = { start: positionOf(fields[0], fields[1]), end: positionOf(fields[2], fields[3]) + 1 };
  if (span.end <= span.start) throw invalid(place, "this span ends before it starts");
  return span;
}

/** The rows of one kind, each with its other fields. */
export const rowsOf = (rows: Line[], kind: string): [Line, string[]][] =>
  rows.filter(({ text }) => text.startsWith(`${kind}\t`)).map((row) => [row, row.text.split("\t").slice(1)]);

/** COP and APPOS rows link predicates and appositions, which are not coreference. */
export function readMentions(rows: Line[], sentences: Span[]): ChainMention[] {
  const mentions = new Map<string, ChainMention>();
  for (const [row, [id, ...fields]] of rowsOf(rows, "MENTION")) {
    const type = TYPES.get(fields[5]);
    if (!type) throw invalid(row, `expected a type such as PER, and found ${excerpt(fields[5] ?? "")}`);
    mentions.set(id, { ...spanAt(fields, sentences, row), chain: `mention ${id}`, type });
  }
  for (const [row, [id, chain]] of rowsOf(rows, "COREF")) {
    const mention = mentions.get(id);
    if (!mention || !chain) throw invalid(row, `expected a mention and its entity in ${excerpt(row.text)}`);
    mention.chain = chain;
  }
  return [...mentions.values()];
}

/** An `X.ann`, with its words from the `X.txt` beside it. */
export interface LitBankFile {
  file: string;
  id: string;
  rows: Line[];
  tokens: string[];
  sentences: Span[];
}

export async function* readLitBankFiles(paths: readonly string[]): AsyncGenerator<LitBankFile> {
  const texts = new Map<string, Line[]>();
  const annotated: { file: string; id: string; rows: Line[] }[] = [];
  const filter = { accept: (name: string) => EXTENSION.test(name), expected: ".ann and .txt files" };
  for await (const source of sources(paths, filter)) {
    const { file, name } = source;
    const rows = await readAllLines(source);
    if (/\.txt$/i.test(name)) texts.set(file.replace(EXTENSION, ""), rows);
    else annotated.push({ file, id: posix.parse(name).name.replace(/_brat$/, ""), rows });
  }
  for (const { file, id, rows } of annotated) {
    const beside = file.replace(EXTENSION, ".txt$2");
    const isOnDisk = beside !== file && existsSync(beside);
    const lines =
      texts.get(file.replace(EXTENSION, "")) ?? (isOnDisk && (await readAllLines(fileSource(beside))));
    const hasSpans = rows.some(({ text }) => /^(MENTION|QUOTE)\t/.test(text));
    if (!lines && hasSpans) throw invalid({ file }, "found no .txt file of the same name beside it");
    yield { file, id, rows, ...readTokens(lines || []) };
  }
}

/** LitBank's `coref/tsv`. */
export async function* readLitBank(
  paths: readonly string[],
  skipped: Skips,
): AsyncGenerator<TokenisedDocument> {
  for await (const { rows, ...document } of readLitBankFiles(paths)) {
    const mentions = readMentions(rows, document.sentences);
    if (mentions.length === 0) skip(skipped, "a file without MENTION rows", document.file);
    else yield { ...document, mentions, markedTypes: ["person", "place", "organization"] };
  }
}
