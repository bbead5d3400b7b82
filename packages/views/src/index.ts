export { audiobookOf, type Role, type ScriptResult } from "./audiobook/cast-sheet.ts";
export type { Double } from "./audiobook/doubles.ts";
export { type Doubt, doubtfulLines } from "./audiobook/doubts.ts";
export type { VoiceOptions } from "./audiobook/voices.ts";
export { type Edge, speakerEdges } from "./edges.ts";
export { type Entity, entitiesOf, type Mention } from "./entities.ts";
export { type Mark, type Review, reviewOf, type Somebody } from "./review.ts";
export { type Chunk, chunksOf } from "./rewriting/chunks.ts";
export { noteClauses } from "./rewriting/clauses.ts";
export { createEditor, type Manner, STYLES } from "./rewriting/editor.ts";
export { applied, type Edit } from "./rewriting/edits.ts";
export { findReferences } from "./rewriting/references.ts";
export type {
  Reference,
  Replacement,
  ScoredWording,
  Tagged,
  WordedDocument,
  Wording,
} from "./rewriting/wording.ts";
export { type ScriptChapter, type ScriptPart, scriptOf } from "./script.ts";
export { spanOf, type TextSpan } from "./span.ts";
export { type Character, charactersOf, type Quote, type SpeakersResult, speakersOf } from "./speakers.ts";
