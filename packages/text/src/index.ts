export { buildDocument } from "./build-document.ts";
export {
  type Chapter,
  cleanTextOf,
  type Document,
  offsetsOf,
  pennTokensOf,
  type Quote,
  type Token,
  type Turn,
  tokensOf,
} from "./document.ts";
export { excerptOf, spansIn } from "./excerpt.ts";
export { FORMAT_EXTENSIONS, FORMATS, type Format, formatOfName, isConverted } from "./formats/format.ts";
export type { Layout } from "./formats/layout.ts";
export { openContent, openLayout } from "./formats/open-layout.ts";
export { readLayout } from "./formats/read-layout.ts";
export { documentFromTokens } from "./from-tokens.ts";
export { cutIntoPieces, inPieces } from "./pieces.ts";
export { readDocument } from "./read-document.ts";
export { readProse } from "./read-prose.ts";
export { type Span, spanIndexAt, spansNear } from "./span.ts";
export { splitSentences } from "./split-sentences.ts";
export { finish, finishWith, flatMapInSteps, type Steps } from "./steps.ts";
export {
  type Constituent,
  constituents,
  firstPartOfSpeech,
  type Tree,
  type TreeSource,
  type Visit,
} from "./tree.ts";
export { SENTENCE_OPENERS, SHORT_TITLES, SPEECH_LEADS, SPEECH_VERBS } from "./word-lists.ts";
