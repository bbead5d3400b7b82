export {
  type Chapter,
  cleanTextOf,
  type Document,
  offsetsOf,
  type Paragraph,
  pennTokensOf,
  type Quote,
  type Token,
  tokensOf,
} from "./document.ts";
export { declaredEncoding } from "./formats/encoding.ts";
export { FORMATS, type Format, formatOfBytes, formatOfName } from "./formats/format.ts";
export type { Layout } from "./formats/layout.ts";
export { type LayoutOptions, layoutSteps, readLayout } from "./formats/read-layout.ts";
export { documentFromTokens } from "./from-tokens.ts";

export { cutIntoPieces, inPieces } from "./pieces.ts";
export { buildDocument, readDocument } from "./read-document.ts";
export { type Span, spanIndexAt } from "./span.ts";
export { splitSentences } from "./split-sentences.ts";
export { finish, flatMapInSteps, type Steps } from "./steps.ts";
export {
  type Constituent,
  constituents,
  firstPartOfSpeech,
  type Tree,
  type TreeSource,
  type Visit,
} from "./tree.ts";
export { SENTENCE_OPENERS, SHORT_TITLES, SPEECH_LEADS, SPEECH_VERBS } from "./word-lists.ts";
