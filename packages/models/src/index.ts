export { batchesByTokens } from "./batching.ts";
export { encodeSealed, refuseBrokenSeal } from "./checksums.ts";
export { type Section, sectionsOf } from "./coref/link.ts";
export { type Cues, type Pointing, pointingOf, withLinkedClauses } from "./coref/pointing.ts";
export { type Linking, linkScorers } from "./coref/task.ts";
export { mayPointToClause } from "./coref/worth-parsing.ts";
export { anaphorCandidates } from "./detector/candidates.ts";
export { mayHoldAnaphor } from "./detector/mentions.ts";
export type { Verdict } from "./detector/network.ts";
export { parseArchitecture } from "./encoder/architecture.ts";
export { addEncoder, hasEncoder } from "./encoder/network.ts";
export { type PretrainedEncoder, refuseWrongEncoder, type StateCache } from "./encoder/pretrained.ts";
export type { EncoderSettings } from "./encoder/settings.ts";
export type { Breakdown, Description, Pooling, TaskEntry } from "./entry.ts";
export { figureAt, headlineOf, type Metric } from "./metrics.ts";
export {
  type BuiltModel,
  buildModel,
  buildPartner,
  decodeModel,
  encodeModel,
  encodeRunModel,
  MODEL_FILES,
  MODEL_FORMAT_VERSION,
  type StoredModel,
  storedValues,
  storedWeights,
} from "./model-folder.ts";
export { type ChunkStore, inMemory } from "./packed.ts";
export type { ParserNetwork } from "./parser/task.ts";
export type { Anaphoric, Choice } from "./ranker/encode.ts";
export { pooled } from "./ranker/pool.ts";
export { trimmings } from "./ranker/trim.ts";
export { blend } from "./reader/blend.ts";
export type { Filling } from "./reader/fill.ts";
export { familiarWords, offeredWords, readsLikeCbt } from "./reader/offered.ts";
export type { Question } from "./reader/passage.ts";
export {
  type Config,
  entryOf,
  type NetworkOf,
  PRESET_NAMES,
  parseConfig,
  preset,
  registerTask,
  type ScoresOf,
  type TaskName,
  taskEntries,
  taskOf,
} from "./registry.ts";
export { hideTags } from "./speakers/hide-tags.ts";
export type { Case, Study } from "./study.ts";
export type { Tagging } from "./tagger/network.ts";
export type { TaggerNetwork } from "./tagger/task.ts";
export type { PredictionRecord } from "./task.ts";
export { type Packing, type Prediction, share, type Task, type TrainingSet } from "./task.ts";
export type { TrainingConfig } from "./training-config.ts";
export type { Vocabularies } from "./vocabulary.ts";
