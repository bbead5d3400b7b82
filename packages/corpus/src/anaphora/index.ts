export {
  type BuiltExample,
  buildExample,
  buildExamples,
  type Purpose,
  type Tally,
} from "./build-examples.ts";
export type { TagCounts } from "./candidates.ts";
export {
  ANAPHORA_FORMAT_VERSION,
  type AnaphoraExample,
  anaphoraExampleSchema,
  type Candidate,
  candidateTokens,
  SETTINGS,
  type Setting,
  type TaggedSpan,
} from "./example.ts";
export {
  type Anaphor,
  type ContextSentence,
  type Instance,
  type Link,
  type Text,
  WINDOW_SENTENCES,
} from "./instance.ts";
export { SHELL_NOUNS } from "./shell-nouns.ts";
export { normaliseToken, withinOneWord, withoutPunctuation } from "./words.ts";
