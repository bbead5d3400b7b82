export { prepareSentenceExamples, type SentenceFormat, type SentenceOptions } from "./prepare.ts";
export { prepareVectors } from "./prepare-vectors.ts";
export { readSentenceExamples } from "./read-examples.ts";
