// Every way in for a user's file, as the commands call it. What a reader makes must itself be a valid example.

import { annotatorFor, tokenize } from "../../packages/annotate/src/index.ts";
import { fileSource, readText } from "../../packages/common/src/node.ts";
import { testSet } from "../../packages/corpus/src/anaphora/anaphora.fixture.ts";
import { lookUpTrees } from "../../packages/corpus/src/anaphora/fit-tree.ts";
import { parseAnaphoraExample } from "../../packages/corpus/src/anaphora/read-examples.ts";
import { parseClozeExample } from "../../packages/corpus/src/cloze/check-example.ts";
import { parseDocumentExample } from "../../packages/corpus/src/documents/read-examples.ts";
import { parse as flatTrees } from "../../packages/corpus/src/documents/samples.fixture.ts";
import { type Instance, parsePennTrees, type Tree } from "../../packages/corpus/src/index.ts";
import * as corpus from "../../packages/corpus/src/node.ts";
import { parseSentenceExample } from "../../packages/corpus/src/sentences/read-examples.ts";
import { annotate, entities, fill, parse, resolve, speakers } from "../../packages/referent/src/index.ts";
import { resolveConfig } from "../../packages/referent/src/research/config.ts";
import { readPredictions } from "../../packages/stats/src/node.ts";
import { collect } from "../../packages/testing/src/index.ts";
import { WRITERS } from "../../packages/testing/src/story.ts";
import { openLayout } from "../../packages/text/src/index.ts";
import { readInput } from "../../packages/text/src/node.ts";
import { type Files, SAMPLES, TREES } from "./samples.fixture.ts";
import { SPEAKER_READERS } from "./speakers.fixture.ts";
import { STUDY_READERS } from "./study.fixture.ts";

export type Read = (path: string) => Promise<unknown>;
export type Rewrite = (text: string) => string;

export interface Reader {
  name: string;
  files: Files;
  read: Read;
  /** A blank line ends a sentence or a paragraph here, so none can be added just anywhere. */
  blankLinesCount?: boolean;
  /** A file that the others hold offsets into, so that no space can be added to it. */
  indexed?: string;
  /** Other separators and letter case that this format may come with. */
  spellings?: Record<string, Rewrite>;
  /** It runs a network, and so is too slow to be given many inputs. */
  slow?: boolean;
}

const annotator = await annotatorFor("lambada");
const trees = lookUpTrees(parsePennTrees(TREES) as Tree[]);

/** Stands as the file of a fault in what a reader made, which is a bug and no refusal. */
const INVALID = { file: "the reader's own output" };

export const cloze =
  (name: corpus.ClozeCorpus): Read =>
  async (path) =>
    (await collect(corpus.prepareClozeExamples(name, [path], { annotator, tokenize }))).map((one) =>
      parseClozeExample(one, INVALID),
    );

export const sentences =
  (from: corpus.SentenceFormat, skipped = {}): Read =>
  async (path) =>
    (await collect(corpus.prepareSentenceExamples([path], { from, annotator, tokenize, skipped }))).map(
      (one) => parseSentenceExample(one, INVALID),
    );

export const documents =
  (from: corpus.DocumentFormat): Read =>
  async (path) =>
    (await collect(corpus.prepareDocumentExamples([path], { from, parse: flatTrees, skipped: {} }))).map(
      (one) => parseDocumentExample(one, INVALID),
    );

const checked = async (instances: AsyncIterable<Instance>): Promise<unknown> =>
  testSet(await collect(instances)).map((one) => parseAnaphoraExample(one, INVALID));

export const anaphora =
  (name: corpus.AnaphoraCorpus): Read =>
  (path) =>
    checked(corpus.anaphoraReaders[name]([path], { setting: "window", trees, skipped: {} }));

export const clauses: Read = (path) => checked(corpus.mineClauses([path], 1, {}));
const shellNouns: Read = (path) => checked(corpus.mineShellNouns([path], ["fact"], {}));

export const examples = {
  cloze: (path: string) => collect(corpus.readClozeExamples(path)),
  anaphora: (path: string) => collect(corpus.readAnaphoraExamples(path)),
  document: (path: string) => collect(corpus.readDocumentExamples(path)),
  sentence: (path: string) => collect(corpus.readSentenceExamples(path)),
};

/** A file that overlaps with itself, so that the report names its ids. */
async function checkWithIds(path: string): Promise<unknown> {
  return [await corpus.checkExamples(path), await corpus.findOverlap(path, path)];
}

export const vectors: Read = async (path) =>
  [...(await corpus.readVectors(path, () => true)).vectors].map(([word, values]) => [word, ...values]);

export const predictions: Read = async (path) =>
  (await readPredictions(path)).predictions.map(({ id, correct, gold, docHash }) => [
    id,
    correct,
    gold,
    docHash,
  ]);

/** Offsets and spaces are the caller's own, and so differ from one copy of a text to the next. */
const plainText =
  (call: (text: string) => Promise<object>): Read =>
  async (path) =>
    JSON.stringify(await call(await readText(fileSource(path))), (key, value) => {
      if (key === "start" || key === "end") return undefined;
      return key === "text" ? value.replace(/\s+/g, " ") : value;
    });

/** The chapters' titles, and the words of each block of prose. */
export const book: Read = async (path) => {
  const { input, format } = await readInput(fileSource(path), {});
  const { text, blocks, chapters } = await openLayout(input, { format, file: path });
  return [
    chapters.map(({ title }) => title),
    blocks.map(({ start, end }) => text.slice(start, end).split(/\s+/)),
  ];
};

const swap =
  (from: string | RegExp, to: string): Rewrite =>
  (text) =>
    text.replaceAll(from, to);
const lowered =
  (pattern: RegExp): Rewrite =>
  (text) =>
    text.replace(pattern, (found) => found.toLowerCase());

const TOKENS = { "doubled spaces": swap(" ", "  "), tabs: swap(" ", "\t") };
const JSON_LINES = { "spaces after colons": swap('":', '": '), indentation: swap(/^\{/gm, "  {") };
const BRACKETS = { "a bracket a line": swap(/ \(/g, "\n  ("), "no spaces between brackets": swap(" (", "(") };
const CONLLU = { "spaces for tabs": swap("\t", "  ") };
const CONFIG = { "an exponent in capitals": swap("1e-4", "1E-4"), "a decimal": swap("1e-4", "0.0001") };
const PROSE = { "doubled spaces": swap(/(?<=\.) /g, "  "), "a tab for indentation": swap("\n  ", "\n\t") };

export const READERS: Reader[] = [
  { name: "LAMBADA", files: SAMPLES.lambada, read: cloze("lambada"), spellings: TOKENS },
  { name: "tagged LAMBADA", files: SAMPLES.taggedLambada, read: cloze("lambada"), spellings: TOKENS },
  { name: "OpenAI's LAMBADA", files: SAMPLES.openAiLambada, read: cloze("lambada"), spellings: JSON_LINES },
  {
    name: "CBT",
    files: SAMPLES.cbt,
    read: cloze("cbt"),
    spellings: {
      "one tab before the candidates": swap("\t\t", "\t"),
      "a tab after each number": swap(/^(\d+) /gm, "$1\t"),
      "the blank in lower case": lowered(/XXXXX/g),
    },
  },
  { name: "tagged CBT", files: SAMPLES.taggedCbt, read: cloze("cbt"), spellings: TOKENS },
  {
    name: "a book",
    files: SAMPLES.book,
    read: sentences("books"),
    blankLinesCount: true,
    spellings: { ...PROSE, "headings in lower case": lowered(/START.*|CHAPTER/g) },
  },
  { name: "a tokenised book", files: SAMPLES.tokenisedBook, read: sentences("books"), spellings: TOKENS },
  { name: "trees, for the parser", files: SAMPLES.trees, read: sentences("trees"), spellings: BRACKETS },
  { name: "trees, for clauses", files: SAMPLES.trees, read: clauses, spellings: BRACKETS },
  { name: "trees, for shell nouns", files: SAMPLES.trees, read: shellNouns, spellings: BRACKETS },
  { name: "GUM", files: SAMPLES.gum, read: anaphora("gum"), blankLinesCount: true, spellings: CONLLU },
  {
    name: "CoNLL-U",
    files: SAMPLES.gum,
    read: sentences("conllu"),
    blankLinesCount: true,
    spellings: CONLLU,
  },
  {
    name: "ARRAU",
    files: SAMPLES.arrau,
    read: anaphora("arrau"),
    spellings: { "one line": swap(">\n<", "><"), "single quotes": swap('"', "'") },
  },
  {
    name: "CoNLL-UA",
    files: SAMPLES.conllUa,
    read: anaphora("conll-ua"),
    blankLinesCount: true,
    spellings: { tabs: swap(/ {2,}/g, "\t"), "names in lower case": lowered(/ID FORM.*|[A-Za-z]+ID=/g) },
  },
  {
    name: "CSN",
    files: SAMPLES.csn,
    read: anaphora("csn"),
    spellings: { ...TOKENS, "labels in lower case": lowered(/SENTENCE|CONTENT/g) },
  },
  {
    name: "ASN",
    files: SAMPLES.asn,
    read: anaphora("asn"),
    spellings: {
      "one line": swap("\n", ""),
      "an array": (text) => `[${text.replace("}\n{", "},\n{")}]`,
      "the empty mark in lower case": lowered(/EMPTY/g),
    },
  },
  {
    name: "GloVe",
    files: SAMPLES.glove,
    read: vectors,
    spellings: { tabs: swap(/ (\S+) (\S+)$/gm, "\t$1\t$2"), "an exponent in capitals": swap("e-", "E-") },
  },
  { name: "word2vec", files: SAMPLES.word2vec, read: vectors, spellings: TOKENS },
  { name: "cloze examples", files: SAMPLES.clozeExamples, read: examples.cloze, spellings: JSON_LINES },
  {
    name: "anaphora examples",
    files: SAMPLES.anaphoraExamples,
    read: examples.anaphora,
    spellings: JSON_LINES,
  },
  {
    name: "sentence examples",
    files: SAMPLES.sentenceExamples,
    read: examples.sentence,
    spellings: JSON_LINES,
  },
  {
    name: "CorefUD",
    files: SAMPLES.corefUd,
    read: documents("conllu"),
    blankLinesCount: true,
    spellings: CONLLU,
  },
  {
    name: "CoNLL-2012",
    files: SAMPLES.conll2012,
    read: documents("conll2012"),
    blankLinesCount: true,
    spellings: CONLLU,
  },
  {
    name: "LitBank",
    files: SAMPLES.litBank,
    read: documents("litbank"),
    spellings: { "doubled spaces": swap(" ", "  ") },
  },
  {
    name: "GAP",
    files: SAMPLES.gap,
    read: documents("gap"),
    spellings: {
      "the header and answers in lower case": lowered(/^ID.*|TRUE|FALSE/g),
      "spaces around answers": swap(/TRUE|FALSE/g, " $& "),
    },
  },
  {
    name: "document examples",
    files: SAMPLES.documentExamples,
    read: examples.document,
    spellings: JSON_LINES,
  },
  { name: "examples to check", files: SAMPLES.anaphoraExamples, read: checkWithIds },
  { name: "our predictions", files: SAMPLES.predictions, read: predictions, spellings: JSON_LINES },
  { name: "a harness log", files: SAMPLES.harness, read: predictions, spellings: JSON_LINES },
  {
    name: "a table of predictions",
    files: SAMPLES.table,
    read: predictions,
    spellings: {
      semicolons: swap(",", ";"),
      tabs: swap(",", "\t"),
      bars: swap(",", "|"),
      capitals: (text) => text.replace(/id|correct|true|false/g, (word) => word.toUpperCase()),
    },
  },
  { name: "a Gutenberg book", files: { "geese.txt": WRITERS.text() }, read: book, blankLinesCount: true },
  { name: "Markdown", files: { "geese.md": WRITERS.markdown() }, read: book, blankLinesCount: true },
  {
    name: "HTML",
    files: { "geese.html": WRITERS.html() },
    read: book,
    spellings: {
      "tags in capitals": (text) => text.replace(/<\/?\w+/g, (tag) => tag.toUpperCase()),
      entities: swap("“", "&ldquo;"),
    },
  },
  ...SPEAKER_READERS,
  ...STUDY_READERS,
  { name: "a YAML config", files: SAMPLES.yaml, read: resolveConfig, spellings: CONFIG },
  { name: "a JSON config", files: SAMPLES.json, read: resolveConfig, spellings: CONFIG },
  ...Object.entries({
    speakers,
    entities,
    fill,
    resolve: (text) => resolve(text, { threshold: 0 }),
    parse,
    annotate,
  }).map(([name, call]) => ({
    name: `text for ${name}`,
    files: SAMPLES.text,
    read: plainText(call),
    blankLinesCount: true,
    spellings: PROSE,
    slow: name !== "speakers",
  })),
];
