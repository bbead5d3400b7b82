export {
  ANAPHORA_FORMAT_VERSION,
  type Anaphor,
  type AnaphoraExample,
  anaphoraExampleSchema,
  type BuiltExample,
  buildExample,
  buildExamples,
  type Candidate,
  type ContextSentence,
  candidateTokens,
  type Instance,
  type Link,
  normaliseToken,
  type Purpose,
  SETTINGS,
  type Setting,
  SHELL_NOUNS,
  type TagCounts,
  type TaggedSpan,
  type Tally,
  type Text,
  WINDOW_SENTENCES,
  withinOneWord,
  withoutPunctuation,
} from "./anaphora/index.ts";
export {
  type Annotation,
  type Annotator,
  BLANK,
  CLOZE_FORMAT_VERSION,
  type ClozeExample,
  clozeExampleSchema,
  isPunctuation,
  isStopWord,
  type Passage,
  parseClozeExample,
  type Quote,
  TOKEN_LIMITS,
  truncate,
} from "./cloze/index.ts";
export {
  DOCUMENT_FORMAT_VERSION,
  type DocumentExample,
  ENTITY_TYPES,
  type EntityType,
  type Guesses,
  type MarkedEntity,
  type MarkedMention,
  type MarkedQuotation,
  type MarkedReference,
  REFERENCE_KINDS,
  TAUGHT_FORMAT_VERSION,
} from "./documents/example.ts";
export { corpusTokensOf, type TokenMention } from "./documents/token-mentions.ts";
export { toConllu } from "./documents/write-conllu.ts";
export type { ExampleKindName } from "./example-kind-name.ts";
export { parsePennTrees } from "./formats/penn.ts";
export { EARLIER_SENTENCES } from "./sentences/example.ts";
export {
  type Bracket,
  buildTree,
  flattenTree,
  SENTENCE_FORMAT_VERSION,
  type Sentence,
  type SentenceExample,
  sentenceExampleSchema,
} from "./sentences/index.ts";
export { dealDocuments, planFolds, planFractions, type SplitPlan } from "./split.ts";
