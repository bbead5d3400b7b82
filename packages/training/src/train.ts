import { join } from "node:path";
import { describeSkips, ReferentError, type Skips, UsageError } from "@referent/common";
import { refuseLocked, withLock } from "@referent/common/node";
import { type Backend, countWeights, createAdam, freshWeights, parameterStore } from "@referent/engine";
import {
  buildPartner,
  type ChunkStore,
  type Config,
  hasEncoder,
  type Packing,
  type PretrainedEncoder,
  refuseWrongEncoder,
  type StoredModel,
  storedWeights,
  taskOf,
} from "@referent/models";
import { readEncoder } from "@referent/models/node";
import { initialState, restoreCheckpoint } from "./checkpoint.ts";
import { withChunkStore } from "./chunk-store.ts";
import { stepsOfEpoch } from "./epoch.ts";
import { describeMissingWeights, fingerprintOf, refuseOtherEncoder } from "./init.ts";
import { type Progress, runLoop } from "./loop.ts";
import { predictAll } from "./predict.ts";
import { checkRunFolder, describeChangedCompute, refuseShortening, removeDrafts } from "./run-folder.ts";
import { type Fingerprinted, type Metric, RUN_FILES, type RunRecord } from "./run-record.ts";
import { runWriter } from "./run-writer.ts";
import { lengthOf, rateFactors } from "./schedule.ts";
import { stateCache } from "./state-cache.ts";

export interface Examples extends Fingerprinted {
  read(): AsyncIterable<unknown>;
}

export interface TrainingListener {
  /** The examples are packed and the network is built. `step` is above 0 for a resumed run. */
  onStart?(start: { examples: number; skipped: Skips; parameters: number; step: number }): void;
  onProgress?(progress: Progress): void;
  onMetric?(metric: Metric): void;
}

export interface Training extends TrainingListener, Pick<Packing, "readVectors" | "encoder"> {
  config: Config;
  /** The trained model that the config builds on, if it names one. */
  partner?: StoredModel;
  /** `vectors` is the file that `readVectors` reads. */
  data: Record<"train" | "valid", Examples> & { vectors?: Fingerprinted };
  out: string;
  backend: Backend;
  seed: number;
  /** Start from this model's weights and vocabularies. */
  init?: StoredModel;
  /** Ends the run in about this long, loading and validation included, if its epochs would take longer. */
  minutes?: number;
  resume?: boolean;
  /** Aborting saves a checkpoint, and returns a record whose status is `stopped`. */
  signal?: AbortSignal;
  onNotice?(message: string): void;
  /** Adds the caller's own files to the run folder, once the examples have been read and the folder is held. */
  prepareFolder?(): Promise<void>;
}

const TRAINING = { code: "RUN_LOCKED", doing: "training" };

async function* until<T>(signal: AbortSignal | undefined, items: AsyncIterable<T>): AsyncGenerator<T> {
  for await (const item of items) {
    signal?.throwIfAborted();
    yield item;
  }
}

function nothingToLearn(file: string, skipped: Skips): ReferentError {
  return new ReferentError({
    code: "NO_TRAINING_EXAMPLES",
    file,
    cause: ["no example can be trained on", ...describeSkips(skipped)].join(". "),
    remedy: "Check that this is a training file; `referent check` describes it.",
  });
}

function idleEncoder({ task }: Config): UsageError {
  return new UsageError({
    code: "CONFIG_INVALID",
    cause: `the config names an encoder, and this ${task} makes no use of one`,
    remedy: "Leave out `encoder`, or start from a preset that has one.",
  });
}

/** The config's encoder. A caller that gives none has named a folder. */
async function encoderFor(
  { config, encoder, init }: Training,
  store: ChunkStore,
): Promise<PretrainedEncoder | undefined> {
  if (!config.encoder) return undefined;
  const opened = encoder ?? (await readEncoder(config.encoder.name));
  refuseWrongEncoder(config.encoder, opened);
  if (init) refuseOtherEncoder(init, opened);
  return { ...opened, cache: stateCache(store) };
}

async function trainWith(training: Training, chunkStore: ChunkStore): Promise<RunRecord> {
  const { config, out, backend, seed, init, minutes, readVectors, signal, resume = false } = training;
  const deadline = minutes === undefined ? undefined : performance.now() + 60_000 * minutes;
  const encoder = await encoderFor(training, chunkStore);
  const data = {
    ...training.data,
    ...(init && { init: fingerprintOf(init) }),
    ...(encoder && { encoder: { path: encoder.name, sha256: encoder.sha256 } }),
  };
  await refuseLocked(out, TRAINING);
  await checkRunFolder(out, { config, seed, data }, resume);

  const task = taskOf(config);
  const valid: unknown[] = [];
  for await (const example of until(signal, data.valid.read())) valid.push(example);
  const skipped: Skips = {};
  const packing = { skips: skipped, vocabularies: init?.vocabularies, readVectors, encoder, chunkStore };
  const set = await task.pack(until(signal, data.train.read()), config, packing);
  if (set.size === 0) throw nothingToLearn(data.train.path, skipped);

  const store = parameterStore(backend, init ? storedWeights(init, freshWeights(seed)) : freshWeights(seed));
  const model = {
    network: task.build(
      store,
      config,
      set.vocabularies,
      set.vectors,
      encoder,
      buildPartner(backend, training.partner),
    ),
    parameters: store.all,
  };
  if (encoder && !hasEncoder(store)) throw idleEncoder(config);
  const missing = init && describeMissingWeights(init, store.all);
  const factors = rateFactors(config, store.all);
  const learner = { backend, parameters: store.all, adam: createAdam(backend, store.all) };
  const counted = ({ path, sha256 }: Examples, examples: number) => ({ path, sha256, examples });
  const run = {
    config,
    seed,
    out,
    learner,
    data: { ...data, train: counted(data.train, set.size), valid: counted(data.valid, valid.length) },
    vocabularies: set.vocabularies,
    stepsPerEpoch: stepsOfEpoch(set, config, seed, 0).length,
  };

  return withLock(out, TRAINING, async (confirmLock) => {
    // Another run may have used the folder while the examples were loading.
    const earlier = await checkRunFolder(out, run, resume);
    await removeDrafts(out);
    const state = (await restoreCheckpoint(join(out, RUN_FILES.checkpoint), learner)) ?? initialState();
    refuseShortening(out, state.step, lengthOf(config, state, run.stepsPerEpoch).last);
    const warning = earlier && state.step > 0 && describeChangedCompute(earlier, backend);
    if (warning) training.onNotice?.(warning);
    if (missing && state.step === 0) training.onNotice?.(missing);
    const writer = runWriter(run, state);
    await writer.begin();
    await training.prepareFolder?.();
    training.onStart?.({
      examples: set.size,
      skipped,
      parameters: countWeights(store.all),
      step: state.step,
    });

    const save = (): Promise<void> => confirmLock().then(writer.save);
    const finished = await runLoop(
      {
        ...learner,
        ...model,
        config,
        set,
        seed,
        rateFactors: factors,
        deadline,
        signal,
        validationExamples: valid.length,
        validate: async () => task.headline(task.score(await predictAll(backend, model, valid))),
        save,
        async log(metric) {
          await confirmLock();
          await writer.log(metric);
          training.onMetric?.(metric);
        },
        onProgress: training.onProgress,
      },
      state,
    );
    if (!finished) await save();
    return writer.record(finished ? "finished" : "stopped");
  });
}

/** Trains one model into a run folder. Nothing is written there until both files have been read without fault. */
export function trainModel(training: Training): Promise<RunRecord> {
  return withChunkStore((chunkStore) => trainWith(training, chunkStore));
}
