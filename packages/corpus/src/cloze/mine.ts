import { ReferentError, type Skips, seeded, skip } from "@referent/common";
import { type Source, sources } from "@referent/common/node";
import { readBook, type Section, type Tokenizer } from "../formats/books.ts";
import { isParquet, parquetBooks } from "../formats/parquet.ts";
import { treeDocuments } from "../sentences/documents.ts";
import { type Annotator, CLOZE_FORMAT_VERSION, type ClozeExample } from "./example.ts";
import type { MinedQuestion } from "./question.ts";
import { sample } from "./sample.ts";
import { isBenchmarkFile, isCompanionFile, partOfSource } from "./splits.ts";

export type Miner = (section: Section, skips: Skips) => Iterable<MinedQuestion>;

export interface MineOptions {
  miner: Miner;
  edition: string;
  annotator: Annotator;
  tokenize: Tokenizer;
  /** What the paths hold: `books` of plain text, which is the default, or Penn `trees`. */
  from?: "books" | "trees";
  /** Leave out the documents whose names contain one of these, in any letter case. */
  except?: readonly string[];
  /** Keep a uniform sample of this many examples. */
  limit?: number;
  seed: number;
}

/** Filled in while the examples stream. */
export interface MineSummary {
  files: number;
  tokens: number;
  /** The examples by their sort of blank. */
  blanks: Record<string, number>;
  skipped: Skips;
}

function reasonToPassOver(source: Source): string | undefined {
  const { name } = source;
  const { split, type } = partOfSource(source);
  if (isParquet(source) && split === "train" && type === undefined) return undefined;
  if (isBenchmarkFile(name)) return "benchmark file, which is not for training";
  if (isCompanionFile(name) || /\.(jsonl?|parquet|csv|tsv|html?|epub|pdf|zip|jpe?g|png|gif)$/i.test(name)) {
    return "file that is not a book in plain text";
  }
  return undefined;
}

function refuseNestedArchive({ name, file }: Source): void {
  if (!/\.(tar|tgz)$/i.test(name)) return;
  throw new ReferentError({
    code: "ARCHIVE_IN_ARCHIVE",
    file,
    cause: "this is an archive inside an archive",
    remedy: `Unpack the outer one, and mine ${name}.`,
  });
}

async function* books(paths: readonly string[], skipped: Skips): AsyncGenerator<Source> {
  for await (const source of sources(paths, { expected: "books" })) {
    const reason = paths.includes(source.file) ? undefined : reasonToPassOver(source);
    if (reason) {
      skip(skipped, reason, source.file);
      continue;
    }
    refuseNestedArchive(source);
    yield* isParquet(source) ? parquetBooks(source) : [source];
  }
}

/** A document's name, and its sections, which are read only when they are asked for. */
type Readable = [name: string, sections: () => AsyncIterable<Section> | Section[]];

async function* bookSections(
  paths: readonly string[],
  { tokenize }: MineOptions,
  skipped: Skips,
): AsyncGenerator<Readable> {
  const documents = new Set<string>();
  for await (const source of books(paths, skipped)) {
    const name = source.name.replace(/\.txt$/i, "");
    let document = name;
    for (let copy = 2; documents.has(document); copy++) document = `${name} (${copy})`;
    documents.add(document);
    yield [document, () => readBook(source, document, tokenize, skipped)];
  }
}

async function* treeSections(
  paths: readonly string[],
  options: MineOptions,
  skipped: Skips,
): AsyncGenerator<Readable> {
  for await (const { name, sentences } of treeDocuments(paths, { ...options, skipped })) {
    yield [
      name,
      () => [{ document: name, sentences: sentences.map(({ tokens }) => tokens), carried: 0, offset: 0 }],
    ];
  }
}

async function* mineQuestions(
  paths: readonly string[],
  options: MineOptions,
  summary: MineSummary,
): AsyncGenerator<MinedQuestion> {
  const { miner, from, except = [] } = options;
  const documents = from === "trees" ? treeSections : bookSections;
  for await (const [name, sections] of documents(paths, options, summary.skipped)) {
    if (except.some((part) => name.toLowerCase().includes(part.toLowerCase()))) {
      skip(summary.skipped, "document that was to be left out", name);
      continue;
    }
    summary.files++;
    for await (const section of sections()) {
      for (const sentence of section.sentences.slice(section.carried)) summary.tokens += sentence.length;
      yield* miner(section, summary.skipped);
    }
  }
}

/** Streams training examples from books. Each is annotated alone and without its answer, as a prepared one is. */
export async function* mineClozeExamples(
  paths: readonly string[],
  options: MineOptions,
  summary: MineSummary = { files: 0, tokens: 0, blanks: {}, skipped: {} },
): AsyncGenerator<ClozeExample> {
  const { annotator, edition, limit, seed } = options;
  const questions = mineQuestions(paths, options, summary);
  const chosen = limit === undefined ? questions : sample(questions, limit, seeded(seed, "limit"));
  for await (const { sort, ...question } of chosen) {
    summary.blanks[sort] = (summary.blanks[sort] ?? 0) + 1;
    const annotation = annotator.annotate({ tokens: question.tokens, blank: question.blank });
    yield { formatVersion: CLOZE_FORMAT_VERSION, kind: "cloze", edition, ...question, annotation };
  }
  if (Object.keys(summary.blanks).length > 0) return;
  throw new ReferentError({
    code: "NOTHING_MINED",
    file: paths.join(", "),
    cause: `found no examples in ${summary.tokens} tokens of ${summary.files} book file(s)`,
    remedy: "Give running prose. LAMBADA needs over 50 tokens a book; CBT needs 21 sentences, with capitals.",
  });
}
