export { prepareSentenceExamples, type SentenceFormat, type SentenceOptions } from "./prepare.ts";
export { readSentenceExamples } from "./read-examples.ts";
