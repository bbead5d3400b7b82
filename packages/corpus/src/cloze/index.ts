export { parseClozeExample } from "./check-example.ts";
export {
  type Annotation,
  type Annotator,
  BLANK,
  CLOZE_FORMAT_VERSION,
  type ClozeExample,
  clozeExampleSchema,
  type Passage,
  type Quote,
} from "./example.ts";
export { isPunctuation, isStopWord } from "./stop-words.ts";
export { TOKEN_LIMITS, truncate } from "./truncate.ts";
