export { type FoundAnaphor, findAnaphors, mayHoldAnaphor } from "./anaphors/find.ts";
export { type AnnotatorStyle, annotatorFor, findAnnotator, withEntities } from "./annotator.ts";
export { loadOffsetTokenizer, loadTokenizer } from "./load-tokenizer.ts";
export type { OffsetToken } from "./tokenizer.ts";
