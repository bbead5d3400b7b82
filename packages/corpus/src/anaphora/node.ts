export type { ExampleKind } from "../example-kind.ts";
export { readTreebank } from "../formats/treebank.ts";
export { readVectors, type WordVectors } from "../formats/vectors.ts";
export type { CorpusOptions } from "./corpus-reader.ts";
export { type ClauseKind, mineClauses, mineShellNouns } from "./mine.ts";
export type { SentenceParser, TextParser } from "./parsed-text.ts";
export {
  type AnaphoraCorpus,
  anaphoraReaders,
  inBothSettings,
  loadTrees,
  sentencesToParse,
  withParsedTrees,
} from "./prepare.ts";
export { readAnaphoraExamples } from "./read-examples.ts";
