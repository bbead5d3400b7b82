// Model-written files of every format. Each holds a word that UTF-8, Windows-1252 and Latin-1 spell differently.
import { readFileSync } from "node:fs";
import * as anaphora from "../../packages/corpus/src/anaphora/samples.fixture.ts";
import { cbtQuestion, taggedCbtQuestion } from "../../packages/corpus/src/cloze/cloze.fixture.ts";
import * as documents from "../../packages/corpus/src/documents/samples.fixture.ts";

export type Files = Record<string, string>;

export const TELLTALE = /šumava/i;

const marked = (text: string): string =>
  text.replace(/\b(dam|Bob|prices)\b/g, "Šumava").replace("MacRoman", "windows-1252");
const allMarked = (files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, marked(text)]));
const jsonLines = (...values: object[]): string => values.map((one) => `${JSON.stringify(one)}\n`).join("");
const stored = (path: string): string =>
  readFileSync(new URL(`../../packages/${path}`, import.meta.url), "utf8").replaceAll(
    '"id":"',
    '"id":"Šumava ',
  );

export const TREES = marked(anaphora.STORY_TREES + anaphora.CSN_TREES);

export const PROSE = `“The council closed Šumava,” said Ann. “Tom’s aunt
  told me.”

This decision angered many parents. ‘Write to them,’ said Tom.
Tom wrote to ___.
`;

export const SAMPLES = {
  lambada: { "valid.txt": "šumava rang . in came šumava\nann sat , and so did ann\n" },
  taggedLambada: { "valid.ner": "šumava/PERSON rang/O 1/2/O ann/PERSON|||bob\nso/O did/O ann/PERSON\n" },
  openAiLambada: {
    "valid.jsonl": jsonLines({ text: "Šumava rang. “Come in,” said Ann" }, { text: "Ann sat. So did Tom" }),
  },
  cbt: { "cbtest_NE_valid.txt": marked(cbtQuestion().repeat(2)) },
  taggedCbt: { "NE_valid.ner": marked(taggedCbtQuestion()) },
  book: {
    "tale.txt": `*** START OF THE PROJECT GUTENBERG EBOOK ***\n\nCHAPTER I.\n\n_Well_, well.\n\n${PROSE}`,
  },
  tokenisedBook: { "tale.txt": "chapter 1\nšumava rang .\n`` come in , '' said ann .\n" },
  text: { "letter.txt": PROSE },
  trees: { "flood.mrg": TREES },
  gum: allMarked(anaphora.GUM),
  arrau: allMarked(anaphora.ARRAU),
  conllUa: { "flood.conllua": marked(anaphora.CONLL_UA).replace(/(Šumava {1,})/, "$1 ") },
  corefUd: { "visit.conllu": marked(documents.COREFUD) },
  conll2012: { "visit.conll": marked(documents.CONLL_2012) },
  litBank: allMarked(documents.LITBANK),
  gap: { "gap.tsv": marked(documents.GAP) },
  documentExamples: {
    "examples.jsonl": jsonLines({
      formatVersion: 1,
      kind: "document",
      id: "a",
      text: "Šumava sat.",
      entities: [{ type: "person", mentions: [{ start: 0, end: 6 }] }],
    }),
  },
  csn: { "FACT.txt": marked(anaphora.CSN) },
  asn: { "fact.json": `${marked(anaphora.asnEntry())}\n${marked(anaphora.asnEntry({ id: 8 }))}\n` },
  glove: { "vectors.txt": "šumava 0.5 -1e-2\nroute 66 3 4\n\u00a0 5 6\n" },
  word2vec: { "vectors.vec": "2 2\nšumava 0.5 -1e-2\nthe 3 4\n" },
  clozeExamples: { "examples.jsonl": stored("corpus/src/cloze/fixtures/examples-v1.jsonl") },
  anaphoraExamples: { "examples.jsonl": stored("corpus/src/anaphora/fixtures/examples-v1.jsonl") },
  sentenceExamples: { "examples.jsonl": stored("corpus/src/sentences/fixtures/sentences-v1.jsonl") },
  predictions: {
    "predictions.jsonl": jsonLines(
      { formatVersion: 1, id: "Šumava", prediction: "a", gold: "a", correct: true },
      { formatVersion: 1, id: "2", prediction: "a", gold: "b", correct: false },
    ),
  },
  table: { "predictions.csv": 'id,answer,correct\nŠumava,"a ""b""",true\n2,,false\n' },
  harness: {
    "samples_lambada.jsonl": jsonLines(
      { doc_id: 0, target: " Šumava", filter: "none", doc_hash: "a", acc: 1 },
      { doc_id: 1, target: " Ann", filter: "none", doc_hash: "b", acc: 0 },
    ),
  },
  yaml: { "run.yaml": "# Mine\npreset: lambada/default\nannotator: Šumava@1\nlearningRate: 1e-4\n" },
  json: {
    "run.json": '{\n  "preset": "lambada/default",\n  "annotator": "Šumava@1",\n  "learningRate": 1e-4\n}\n',
  },
} satisfies Record<string, Files>;
