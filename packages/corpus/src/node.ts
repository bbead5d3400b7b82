export { type ClauseKind, mineClauses, mineShellNouns } from "./anaphora/mine.ts";
export type { TextParser } from "./anaphora/parsed-text.ts";
export {
  type AnaphoraCorpus,
  anaphoraReaders,
  inBothSettings,
  loadTrees,
  sentencesToParse,
  withParsedTrees,
} from "./anaphora/prepare.ts";
export { readAnaphoraExamples } from "./anaphora/read-examples.ts";
export {
  type AnnotationOptions,
  prepareAnnotatedDocuments,
  readAnnotatedAnaphors,
} from "./annotations/prepare.ts";
export { type CheckReport, checkExamples, type Spread } from "./check.ts";
export { findOverlap, type Overlap } from "./check-overlap.ts";
export { type MineSummary, mineClozeExamples } from "./cloze/mine.ts";
export { BLANK_MINING, blankMiner } from "./cloze/mine-blanks.ts";
export { cbtMiner } from "./cloze/mine-cbt.ts";
export { BLANK_KINDS, type BlankKind, LAMBADA_MINING, lambadaMiner } from "./cloze/mine-lambada.ts";
export { type PrepareOptions, type PrepareSummary, prepareClozeExamples } from "./cloze/prepare.ts";
export { readClozeExamples } from "./cloze/read-examples.ts";
export type { ClozeCorpus } from "./cloze/splits.ts";
export { generateDialogues } from "./dialogues/generate.ts";
export { minePassages, type PassageOptions } from "./documents/passages.ts";
export { type DocumentFormat, type DocumentOptions, prepareDocumentExamples } from "./documents/prepare.ts";
export { readDocumentExamples } from "./documents/read-examples.ts";
export { type AnyExample, anyKindOf, EXAMPLE_KINDS } from "./example-kinds.ts";
export { readVectors } from "./formats/vectors.ts";
export { prepareSentenceExamples, type SentenceFormat, type SentenceOptions } from "./sentences/prepare.ts";
export { prepareAnaphorSentences } from "./sentences/prepare-anaphors.ts";
export { prepareVectors } from "./sentences/prepare-vectors.ts";
export { readSentenceExamples } from "./sentences/read-examples.ts";
export { splitFile } from "./split-file.ts";
