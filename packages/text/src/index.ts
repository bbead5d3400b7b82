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
export { buildDocument, documentFromTokens, readDocument } from "./read-document.ts";
export { type Span, spanIndexAt } from "./span.ts";
export { finish, type Steps } from "./steps.ts";
export {
  type Constituent,
  constituents,
  firstPartOfSpeech,
  type Tree,
  type TreeSource,
  type Visit,
} from "./tree.ts";
