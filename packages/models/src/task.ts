import type { Random, Skips } from "@referent/common";
import type { Backend, ParameterStore, Tape, Value } from "@referent/engine";
import type { PretrainedEncoder } from "./encoder/pretrained.ts";
import type { ChunkStore } from "./packed.ts";
import type { TrainingConfig } from "./training-config.ts";
import type { Vocabularies } from "./vocabulary.ts";
import type { WordVectors } from "./word-vectors.ts";

export const PREDICTION_FORMAT_VERSION = 1;

/** One line of a predictions file. Each task adds fields of its own, which may describe a whole document. */
export interface PredictionRecord {
  formatVersion: typeof PREDICTION_FORMAT_VERSION;
  id: string;
  /** The example's, so that tests can allow for examples that share one. */
  document?: string;
}

/** The record of an example that has one right answer. */
export interface Prediction extends PredictionRecord {
  /** Null where there was nothing to choose from. */
  prediction: string | null;
  gold: string;
  /** Whether the top answer is right. */
  correct: boolean;
  /** Best first, starting with the prediction. */
  alternatives: { text: string; score: number }[];
}

/** Training examples, packed and drawn by index. */
export interface TrainingSet<Batch> {
  readonly size: number;
  readonly vocabularies: Vocabularies;
  /** What the word embeddings start from. */
  readonly vectors?: WordVectors;
  /** One epoch: each batch's examples, in the order to visit them. The number of batches never varies. */
  epoch(random: Random): Int32Array[];
  /** How many tokens these examples hold, which is what their time depends on. */
  tokens(indices: Int32Array): number;
  batch(indices: Int32Array): Batch;
}

export interface Packing {
  skips: Skips;
  /** Those of the model being fine-tuned. Otherwise they are built from the examples. */
  vocabularies?: Vocabularies;
  /** Where packed examples are kept. By default, in memory. */
  chunkStore?: ChunkStore;
  readVectors?(keep: (word: string) => boolean): Promise<WordVectors>;
  /** Given when the config names an `encoder`, as it is to `build`. */
  encoder?: PretrainedEncoder;
}

export interface Network<Example, Batch, P extends PredictionRecord> {
  /** The 1×1 value to minimise. `noise` seeds dropout. */
  loss(tape: Tape, batch: Batch, noise: Random): Value;
  /** One for each example, in their order. None depends on the others. */
  predict(backend: Backend, examples: Example[]): P[];
}

/** A trained model that another builds on, and leaves as it is. */
export interface Partner {
  config: { task: string };
  vocabularies: Vocabularies;
  network: unknown;
}

/** All that the training loop knows of a model. */
export interface Task<
  Config extends TrainingConfig = TrainingConfig,
  Example = unknown,
  Batch = unknown,
  P extends PredictionRecord = Prediction,
  Scores extends object = object,
> {
  pack(examples: AsyncIterable<Example>, config: Config, packing: Packing): Promise<TrainingSet<Batch>>;
  build(
    store: ParameterStore,
    config: Config,
    vocabularies: Vocabularies,
    vectors?: WordVectors,
    encoder?: PretrainedEncoder,
    partner?: Partner,
  ): Network<Example, Batch, P>;
  /** The figures that `evaluate` reports. */
  score(predictions: P[]): Scores;
  /** The one among them that chooses the best model. Higher is better. */
  headline(scores: Scores): number;
}

/** The fraction of items that pass; 0 of none. */
export function share<T>(items: readonly T[], value: (item: T) => boolean | number): number {
  return items.reduce((sum, item) => sum + Number(value(item)), 0) / Math.max(items.length, 1);
}
