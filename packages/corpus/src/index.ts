export { buildExample, buildExamples, type Purpose } from "./anaphora/build-examples.ts";
export type { TagCounts } from "./anaphora/candidates.ts";
export {
  type AnaphoraExample,
  type Candidate,
  candidateTokens,
  type Setting,
  type TaggedSpan,
} from "./anaphora/example.ts";
export { type Anaphor, type ContextSentence, type Instance, WINDOW_SENTENCES } from "./anaphora/instance.ts";
export { SHELL_NOUNS } from "./anaphora/shell-nouns.ts";
export { normaliseToken, withinOneWord, withoutPunctuation } from "./anaphora/words.ts";
export {
  type Annotation,
  type Annotator,
  BLANK,
  type ClozeExample,
  clozeExampleSchema,
  type Passage,
  type Quote,
} from "./cloze/example.ts";
export { isPunctuation, isStopWord } from "./cloze/stop-words.ts";
export { TOKEN_LIMITS, truncate } from "./cloze/truncate.ts";
export {
  type DocumentExample,
  ENTITY_TYPES,
  type EntityType,
  type Guesses,
  type MarkedEntity,
  type MarkedQuotation,
  type MarkedReference,
  REFERENCE_KINDS,
  TAUGHT_FORMAT_VERSION,
} from "./documents/example.ts";
export { corpusTokensOf, type TokenMention } from "./documents/token-mentions.ts";
export { toConllu } from "./documents/write-conllu.ts";
export type { ExampleKindName } from "./example-kind-name.ts";
export { parsePennTrees } from "./formats/penn.ts";
export { buildTree, flattenTree } from "./sentences/brackets.ts";
export { type Bracket, EARLIER_SENTENCES, type Sentence, type SentenceExample } from "./sentences/example.ts";
export { dealDocuments, planFolds, planFractions } from "./split.ts";
