export {
  type AnaphoraCorpus,
  anaphoraReaders,
  type ClauseKind,
  type CorpusOptions,
  type ExampleKind,
  inBothSettings,
  loadTrees,
  mineClauses,
  mineShellNouns,
  readAnaphoraExamples,
  readTreebank,
  readVectors,
  type SentenceParser,
  sentencesToParse,
  type TextParser,
  type WordVectors,
  withParsedTrees,
} from "./anaphora/node.ts";
export {
  type AnnotationOptions,
  prepareAnnotatedDocuments,
  readAnnotatedAnaphors,
} from "./annotations/prepare.ts";
export { type CheckReport, checkExamples, type Spread } from "./check.ts";
export { findOverlap, type Overlap } from "./check-overlap.ts";
export {
  BLANK_KINDS,
  BLANK_MINING,
  type BlankKind,
  type BlankMining,
  blankMiner,
  type ClozeCorpus,
  cbtMiner,
  LAMBADA_MINING,
  type LambadaMining,
  lambadaMiner,
  type MineOptions,
  type Miner,
  type MineSummary,
  mineClozeExamples,
  type PrepareOptions,
  type PrepareSummary,
  prepareClozeExamples,
  readClozeExamples,
  type Tokenizer,
} from "./cloze/node.ts";
export { generateDialogues } from "./dialogues/generate.ts";
export { minePassages, type PassageOptions } from "./documents/passages.ts";
export { type DocumentFormat, type DocumentOptions, prepareDocumentExamples } from "./documents/prepare.ts";
export { readDocumentExamples } from "./documents/read-examples.ts";
export { type AnyExample, anyKindOf, EXAMPLE_KINDS, type ExampleFormat } from "./example-kinds.ts";
export {
  prepareSentenceExamples,
  prepareVectors,
  readSentenceExamples,
  type SentenceFormat,
  type SentenceOptions,
} from "./sentences/node.ts";
export { prepareAnaphorSentences } from "./sentences/prepare-anaphors.ts";
export { type SplitSummary, splitFile } from "./split-file.ts";
