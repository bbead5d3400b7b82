export { batchesByTokens } from "./batching.ts";
export { calibrated } from "./chances.ts";
export { encodeSealed, refuseBrokenSeal } from "./checksums.ts";
export { type Section, sectionsOf } from "./coref/link.ts";
export { type Cues, type Pointing, pointingOf, withLinkedClauses } from "./coref/pointing.ts";
export { mayPointToClause } from "./coref/worth-parsing.ts";
export { anaphorCandidates } from "./detector/candidates.ts";
export { mayHoldAnaphor } from "./detector/mentions.ts";
export type { Verdict } from "./detector/network.ts";
export { parseArchitecture } from "./encoder/architecture.ts";
export { addEncoder, hasEncoder, type TransformerEncoder } from "./encoder/network.ts";
export {
  type Pieces,
  type PretrainedEncoder,
  refuseWrongEncoder,
  type StateCache,
  type Tokeniser,
  type Word,
  wordsOf,
} from "./encoder/pretrained.ts";
export type { EncoderSettings } from "./encoder/settings.ts";
export type { Breakdown, Description, IdleKeys, Pooling, Reporting, Setting, TaskEntry } from "./entry.ts";
export type { JointReaderConfig } from "./joint-reader/config.ts";
export type { JointReaderNetwork } from "./joint-reader/network.ts";
export { figureAt, headlineOf, type Metric } from "./metrics.ts";
export {
  type BuiltModel,
  buildModel,
  buildPartner,
  decodeModel,
  encodeModel,
  encodeRunModel,
  type Manifest,
  MODEL_FILES,
  MODEL_FORMAT_VERSION,
  type StoredModel,
  storedValues,
  storedWeights,
} from "./model-folder.ts";
export { type ChunkStore, inMemory } from "./packed.ts";
export type { ParserConfig } from "./parser/config.ts";
export type { ParserScores } from "./parser/predictions.ts";
export type { ParserNetwork } from "./parser/task.ts";
export type { RankerConfig } from "./ranker/config.ts";
export type { Anaphoric, Choice } from "./ranker/encode.ts";
export { pooled } from "./ranker/pool.ts";
export type { GroupScores, RankerPrediction, RankerScores, SuccessAt } from "./ranker/predictions.ts";
export type { RankerNetwork } from "./ranker/task.ts";
export { trimmings } from "./ranker/trim.ts";
export { blend } from "./reader/blend.ts";
export type { ReaderConfig } from "./reader/config.ts";
export type { Filling } from "./reader/fill.ts";
export { familiarWords, offeredWords, readsLikeCbt } from "./reader/offered.ts";
export type { Question } from "./reader/passage.ts";
export type { ReaderPrediction, ReaderScores } from "./reader/predictions.ts";
export type { ReaderNetwork } from "./reader/task.ts";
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
export type { Case, Study } from "./study.ts";
export type { TaggerConfig } from "./tagger/config.ts";
export type { Tagging } from "./tagger/network.ts";
export type { TaggerScores } from "./tagger/predictions.ts";
export type { TaggerNetwork } from "./tagger/task.ts";
export type { PredictionRecord } from "./task.ts";
export {
  type Network,
  type Packing,
  PREDICTION_FORMAT_VERSION,
  type Prediction,
  share,
  type Task,
  type TrainingSet,
} from "./task.ts";
export type { TrainingConfig } from "./training-config.ts";
export type { Vocabularies } from "./vocabulary.ts";
export type { WordVectors } from "./word-vectors.ts";
export type { Workload } from "./workload.ts";
export { findWorkload, PEER_WORKLOADS } from "./workloads.ts";
