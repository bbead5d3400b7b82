export { buildTree, flattenTree } from "./brackets.ts";
export {
  type Bracket,
  SENTENCE_FORMAT_VERSION,
  type Sentence,
  type SentenceExample,
  sentenceExampleSchema,
} from "./example.ts";
