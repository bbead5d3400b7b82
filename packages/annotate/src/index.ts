export { mayHoldAnaphor } from "@referent/models";
export { findAnaphors } from "./find-anaphors.ts";
export { replaceClausal } from "./rewriting/clauses.ts";
export { replacePronouns } from "./rewriting/pronouns.ts";
export type { Replacement } from "./rewriting/wording.ts";
export { type AnnotatorStyle, annotatorFor, findAnnotator, withEntities } from "./rules/annotator.ts";
export { type OffsetToken, tokenize, tokenizeWithOffsets } from "./rules/tokenizer.ts";
export { anaphorsByRanker, linksOfAnaphors } from "./stages/anaphors.ts";
export type { FoundAnaphor } from "./stages/antecedents.ts";
export { entitiesByLinks, limitLinks, linksByModel } from "./stages/entities.ts";
export { inBatches } from "./stages/in-batches.ts";
export type { Layers } from "./stages/layers.ts";
export { wholeNames } from "./stages/names.ts";
export { runStages } from "./stages/run-stages.ts";
export { speakersByModel } from "./stages/speakers.ts";
export { type SpeakerRule, speechByRule } from "./stages/speech.ts";
export {
  type Annotated,
  inSteps,
  type LayerName,
  type LoadedModel,
  type Pause,
  type Stage,
  type StageContext,
} from "./stages/stage.ts";
export { tagsByModel, tagsByRules } from "./stages/tags.ts";
export { treesByModel } from "./stages/trees.ts";
