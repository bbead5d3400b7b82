export { mayHoldAnaphor } from "@referent/models";
export { findAnaphors } from "./find-anaphors.ts";
export { annotatorFor, findAnnotator, withEntities } from "./rules/annotator.ts";
export { tokenize, tokenizeWithOffsets } from "./rules/tokenizer.ts";
export { anaphorsByRanker, LIKELY_ANTECEDENT, linksOfAnaphors } from "./stages/anaphors.ts";
/** @public */
export { castByModel, entitiesByLinks, scorersOf, speakersByModel } from "./stages/cast.ts";
export { inBatches } from "./stages/in-batches.ts";
export { JOBS } from "./stages/jobs.ts";
export type { Layers } from "./stages/layers.ts";
export { linksByModel } from "./stages/links.ts";
export { wholeNames } from "./stages/names.ts";
export { referencesByModel } from "./stages/references.ts";
export { runStages } from "./stages/run-stages.ts";
export { type SpeakerRule, speechByRule } from "./stages/speech.ts";
export type { Annotated, Crew, LayerName, LoadedModel, Pause, Stage, StageContext } from "./stages/stage.ts";
export { tagsByModel, tagsByRules } from "./stages/tags.ts";
export { treesByModel } from "./stages/trees.ts";
